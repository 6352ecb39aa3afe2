'use client';

import type { ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Whose } from '@/components/rulesets/oddwater/whose';
import { useTable } from '@/lib/client/use-table';
import { placesTaken } from './places';

export function PartyTools(): ReactElement {
  const { party } = useTable().state;
  const reserves = party.heroes.filter(({ inReserve }) => inReserve).length;
  return (
    <p className="text-soft text-[13px] @max-2xl:order-last @max-2xl:w-full">
      {placesTaken(party)} of {useHouse().limits.activeHeroes} active places{' '}
      <Whose path="limits.activeHeroes" words="(a house value)" />
      {reserves > 0 && ` · ${reserves} in reserve`}
    </p>
  );
}
