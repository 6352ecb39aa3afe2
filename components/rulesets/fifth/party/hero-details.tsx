'use client';

import type { ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import { heroActor } from '@/lib/engine/actors';
import type { Hero } from '@/lib/engine/state/party';
import { countersOf } from '@/lib/rulesets/fifth/counters';
import { Counters, DeathSaves } from '../tracker/counters';
import { ShapeLine } from '../tracker/shape-line';

export function HeroDetails({ hero }: { hero: Hero }): ReactElement {
  const actor = heroActor(useTable(), hero);
  const lasting = countersOf(actor).filter(({ returns }) => returns !== 'turn');
  return (
    <>
      <ShapeLine actor={actor} />
      <Counters actor={actor} counters={lasting} />
      <DeathSaves actor={actor} asks />
    </>
  );
}
