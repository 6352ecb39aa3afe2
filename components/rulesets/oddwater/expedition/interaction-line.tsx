'use client';

import type { ReactElement } from 'react';
import { challengeOf } from '@/lib/rulesets/oddwater/atlas/interaction';
import { ChallengeLine } from './challenge-line';
import { CombatLine } from './combat-line';
import { ToldLine } from './told-line';
import { useLine, type LineProps } from './use-line';
import { WayLine } from './way-line';

/** Shows and plays any interaction, from any page. Every copy of it reads the same run. */
export function InteractionLine(props: LineProps): ReactElement {
  const line = useLine(props);
  const { kind } = props.interaction;
  const challenge = challengeOf(props.interaction);
  if (kind === 'combat') return <CombatLine line={line} />;
  if (kind === 'passage' || kind === 'travel') return <WayLine line={line} />;
  return challenge ? <ChallengeLine line={line} challenge={challenge} /> : <ToldLine line={line} />;
}
