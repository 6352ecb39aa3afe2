import { findActor, isOut, type Actor, type Table } from '@/lib/engine/actors';
import { activeSlot } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';

export function actorsById(table: Table, ids: readonly string[]): Actor[] {
  return ids.flatMap((id) => findActor(table, id) ?? []);
}

/** Whose turn it is. Of a group, the first who can still act. */
export function whoIsUp(table: Table): Actor | undefined {
  const fight = activeFight(table.state);
  const members = actorsById(table, (fight && activeSlot(fight)?.members) ?? []);
  return members.find((actor) => !isOut(actor)) ?? members[0];
}

/** With nobody chosen, an action falls on whoever is up. */
export function targetIdsOf(table: Table, chosenIds: readonly string[]): string[] {
  if (chosenIds.length > 0) return [...chosenIds];
  const up = whoIsUp(table);
  return up ? [up.id] : [];
}

export interface ActorDialogProps {
  /** Empty means whoever is up. */
  targetIds: readonly string[];
  onClose: () => void;
}
