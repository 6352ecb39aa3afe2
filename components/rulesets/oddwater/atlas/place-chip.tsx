import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import type { PlaceStanding } from './standing';

const LOOKS = {
  here: { words: 'The Company is here', tone: 'amber' },
  visited: { words: 'Visited', tone: 'green' },
  closed: { words: 'Closed at a fork', tone: 'plain' },
} as const;

/** A location that the Company has yet to reach needs no chip. */
export function PlaceChip({ standing }: { standing: PlaceStanding }): ReactElement | null {
  if (standing === 'unvisited') return null;
  return <Chip tone={LOOKS[standing].tone}>{LOOKS[standing].words}</Chip>;
}
