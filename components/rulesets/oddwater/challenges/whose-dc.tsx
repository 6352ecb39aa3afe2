import type { ReactElement } from 'react';
import type { Approach } from '@/lib/rulesets/oddwater/challenges/challenge';
import { Whose } from '../whose';

/** A named difficulty is a house value. A DC that the GM typed needs no mark. */
export function WhoseDc({ dc }: Pick<Approach, 'dc'>): ReactElement | null {
  return typeof dc === 'number' ? null : (
    <Whose path={`dcs.${dc}`} words={`the house DC for ${dc}`} />
  );
}
