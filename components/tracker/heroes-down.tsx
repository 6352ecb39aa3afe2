'use client';

import { useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { HealDialog } from '@/components/table/amount-dialog';
import { Button } from '@/components/ui/button';
import { useLateCode } from '@/lib/client/late-code';
import { useTable } from '@/lib/client/use-table';
import { heroActor, plightOf } from '@/lib/engine/actors';
import { whoIsHere } from '@/lib/engine/state/party';

/** Those whom a fight has left at 0 HP and alive, who must not be forgotten over its spoils. */
export function HeroesDown(): ReactElement {
  const table = useTable();
  const FirstAid = useLateCode(usePanels().fightPanels)?.FirstAid;
  const [healedId, setHealedId] = useState<string | null>(null);
  const down = whoIsHere(table.state.party)
    .filter(({ fallen, vitals }) => !fallen && vitals.hp === 0)
    .map((hero) => heroActor(table, hero));

  return (
    <>
      {down.map((actor) => (
        <div
          key={actor.id}
          role="group"
          aria-label={actor.name}
          className="bg-red/10 grid gap-1.5 rounded-lg px-3 py-2"
        >
          <div className="flex items-center gap-3">
            <p className="min-w-0 grow wrap-anywhere">
              <b>{actor.name}</b> is {plightOf(actor, table.rules)?.toLowerCase()}, at 0 HP.
            </p>
            <Button onClick={() => setHealedId(actor.id)}>Heal</Button>
          </div>
          {FirstAid && <FirstAid actor={actor} />}
        </div>
      ))}
      {healedId && <HealDialog targetIds={[healedId]} onClose={() => setHealedId(null)} />}
    </>
  );
}
