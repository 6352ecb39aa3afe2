'use client';

import { Crown } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import type { Hands } from '@/components/rulesets/tracker-panels';
import { focus, lead, selectedIds } from '@/components/table/focus';
import { actorsById } from '@/components/table/targets';
import { Button } from '@/components/ui/button';
import { useStore } from '@/lib/client/store';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { findActor, type Table } from '@/lib/engine/actors';
import type { Fight } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import { legendaryOffers } from '@/lib/rulesets/fifth/combat/offers';
import { counterOf, LEGENDARY } from '@/lib/rulesets/fifth/counters';
import { CastDialog, SummonDialog, TransformDialog } from './dialogs';
import { openDialog } from './open-dialog';
import { ReactionBar } from './reaction-bar';

/** Each press goes on to the next who has one to take, and then back to whoever is up. */
function nextLegend(table: Table, now: string | null): string | null {
  const fight = activeFight(table.state);
  const ids = (fight ? legendaryOffers(table, fight) : []).map(({ id }) => id);
  return ids[ids.indexOf(now ?? '') + 1] ?? null;
}

function Dialogs({ hands }: { hands: Hands }): ReactElement | null {
  const table = useTable();
  const open = useStore(openDialog);
  const { aim } = useStore(focus);
  const close = (): void => openDialog.set(null);
  useEffect(() => () => openDialog.set(null), []);
  if (!open) return null;

  const chosen = actorsById(table, selectedIds(table));
  const named = findActor(table, open.actorId ?? aim?.actorId ?? lead.get() ?? '');
  const actor = named ?? (chosen.length === 1 ? chosen[0] : undefined) ?? hands.whoActs(table);
  if (!actor) return null;
  if (open.kind === 'cast') return <CastDialog actor={actor} hands={hands} onClose={close} />;
  if (open.kind === 'summon') return <SummonDialog actor={actor} onClose={close} />;
  return (
    <TransformDialog targets={!named && chosen.length > 1 ? chosen : [actor]} onClose={close} />
  );
}

/** What may happen out of turn: reactions to the latest deed, and legendary actions. */
export function FightFoot({ fight, hands }: { fight: Fight; hands: Hands }): ReactElement {
  const table = useTable();
  const leadId = useStore(lead);
  const legends = legendaryOffers(table, fight);
  const [first] = legends;
  const opens = (kind: 'cast' | 'transform' | 'summon') => (): void => {
    if (fight.combatants.length > 0) openDialog.set({ kind });
  };
  useHotkeys({
    l: () => hands.giveLead(nextLegend),
    i: opens('cast'),
    T: opens('transform'),
    U: opens('summon'),
  });

  return (
    <div className="-mb-1 flex flex-wrap items-center justify-end gap-1.5 empty:hidden">
      <ReactionBar />
      {first && (
        <Button
          icon={Crown}
          hotkey="l"
          aria-pressed={leadId !== null}
          title={`${legends.map(({ name }) => name).join(', ')} may act as this turn ends`}
          className="border-amber/60! text-amber shrink-0 px-2!"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => hands.giveLead(nextLegend)}
        >
          Legendary{legends.length === 1 && `, ${counterOf(first, LEGENDARY)?.left} left`}
        </Button>
      )}
      <Dialogs hands={hands} />
    </div>
  );
}
