'use client';

import type { ReactElement } from 'react';
import { creatureSchema } from '@/lib/rulesets/whitebox/creature';

export function StatBlock(props: { creature: unknown; name?: string }): ReactElement {
  const creature = creatureSchema.parse(props.creature);
  const { name = creature.name } = props;
  return <article aria-label={name}>HD {creature.hitDice}</article>;
}
