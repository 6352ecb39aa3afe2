import type { Table } from '@/lib/engine/actors';
import { refuse } from '@/lib/engine/refusal';
import { activeFight, type TableState } from '@/lib/engine/state/table-state';
import { adventurers } from '../company';

export function whyInBattle({ state }: Table): string | null {
  const fight = activeFight(state);
  return fight && fight.round > 0
    ? `A battle is under way: ${fight.name}. End or pause it first.`
    : null;
}

export function whyNobodyCanGo(table: Table): string | null {
  if (adventurers(table).length > 0) return null;
  const { heroes } = table.state.party;
  const hasReserve = heroes.some(({ fallen, inReserve }) => inReserve && !fallen);
  const orSwap = hasReserve ? ', or make a reserve active on the Party page' : '';
  return heroes.some(({ fallen }) => fallen)
    ? `No active hero is alive. Raise someone at the Temple first${orSwap}.`
    : 'It takes a living, active hero. Add one on the Party page.';
}

/** Of those who are out tonight, nobody lives. */
export function hasFallenWhole({ party }: TableState): boolean {
  const out = party.heroes.filter(({ inReserve, absent }) => !inReserve && !absent);
  return out.length > 0 && out.every(({ fallen }) => fallen);
}

/** These no ruling can set aside. */
export function requireFreeToMove(table: Table): void {
  const bar = whyInBattle(table) ?? whyNobodyCanGo(table);
  if (bar) refuse(bar);
}
