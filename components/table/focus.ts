import type { Aim } from '@/components/table/aim';
import { Store } from '@/lib/client/store';
import type { Table } from '@/lib/engine/actors';
import { activeFight } from '@/lib/engine/state/table-state';

/** What the GM is pointing at. It belongs to this tab, and is no part of the game. */
export interface Focus {
  /** The row that j and k move. */
  cursorId: string | null;
  /** Rows that stay selected when the cursor moves on. */
  keptIds: string[];
  aim: Aim | null;
}

export const NO_FOCUS: Focus = { cursorId: null, keptIds: [], aim: null };

export const focus = new Store(NO_FOCUS);

/** Whose actions the number keys work out of turn, such as a dragon's between other turns. */
export const lead = new Store<string | null>(null);

/** Everyone in the order, top to bottom. */
export function rowIds(table: Table): string[] {
  return activeFight(table.state)?.order.flatMap(({ members }) => members) ?? [];
}

/** The kept rows if there are any, or else the cursor's. Anyone who has left is dropped. */
export function selectedIds(table: Table, { cursorId, keptIds }: Focus = focus.get()): string[] {
  const rows = rowIds(table);
  const kept = rows.filter((id) => keptIds.includes(id));
  return kept.length > 0 ? kept : rows.filter((id) => id === cursorId);
}

/** Drops the selection, the aim and the lead. */
export function letGo(): void {
  focus.set(NO_FOCUS);
  lead.set(null);
}
