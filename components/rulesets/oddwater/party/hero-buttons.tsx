'use client';

import { useState, type ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Button } from '@/components/ui/button';
import { useTable } from '@/lib/client/use-table';
import { heroActor } from '@/lib/engine/actors';
import type { Hero } from '@/lib/engine/state/party';
import { movesOf } from '@/lib/rulesets/oddwater/combat/moves';
import { isRemedy } from './remedies';
import { RemedyDialog } from './remedy-dialog';

/** In a fight, a remedy takes a turn, and so is used from the tracker. */
export function HeroButtons({ hero }: { hero: Hero }): ReactElement {
  const table = useTable();
  const house = useHouse();
  const [isOpen, setOpen] = useState(false);
  const actor = heroActor(table, hero);
  const remedies = movesOf(table, house, actor).filter(({ action }) => isRemedy(action, house));
  return (
    <>
      {remedies.length > 0 && actor.combatant === null && (
        <Button onClick={() => setOpen(true)}>Use a remedy</Button>
      )}
      {isOpen && <RemedyDialog hero={hero} remedies={remedies} onClose={() => setOpen(false)} />}
    </>
  );
}
