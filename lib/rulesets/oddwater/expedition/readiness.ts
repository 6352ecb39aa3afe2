import type { Table } from '@/lib/engine/actors';
import { refuse } from '@/lib/engine/refusal';
import { activeFight } from '@/lib/engine/state/table-state';
import { adventurers } from '../company';

export function whyInBattle({ state }: Table): string | null {
  const fight = activeFight(state);
  return fight && fight.round > 0
    ? `A battle is under way: ${fight.name}. End or pause it first.`
    : null;
}

export function whyNobodyCanGo(table: Table): string | null {
  if (adventurers(table).length > 0) return null;
  return table.state.party.heroes.some(({ fallen }) => fallen)
    ? 'No active hero is alive. Raise someone at the Temple first.'
    : 'It takes a living, active hero. Add one on the Party page.';
}

/** These no ruling can set aside. */
export function requireFreeToMove(table: Table): void {
  const bar = whyInBattle(table) ?? whyNobodyCanGo(table);
  if (bar) refuse(bar);
}
