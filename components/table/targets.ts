import { useStore } from '@/lib/client/store';
import { useTable } from '@/lib/client/use-table';
import { findActor, isOut, type Actor, type Table } from '@/lib/engine/actors';
import { activeSlot } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import { focus, selectedIds } from './focus';

export function actorsById(table: Table, ids: readonly string[]): Actor[] {
  return ids.flatMap((id) => findActor(table, id) ?? []);
}

/** Whose turn it is. Of a group, the first who can still act and has yet to. */
export function whoIsUp(table: Table): Actor | undefined {
  const fight = activeFight(table.state);
  const members = actorsById(table, (fight && activeSlot(fight)?.members) ?? []);
  const able = members.filter((actor) => !isOut(actor));
  return able.find((actor) => !table.rules.hasActed?.(table, actor)) ?? able[0] ?? members[0];
}

/** In a side's turn its members act in any order, so pointing at one of them puts them up. */
export function pickedOfSide(table: Table): Actor | undefined {
  const fight = activeFight(table.state);
  const slot = fight && activeSlot(fight);
  if (!slot?.name) return undefined;
  const [selectedId, another] = selectedIds(table);
  const id = focus.get().aim?.actorId ?? (another ? undefined : selectedId);
  return id && slot.members.includes(id) ? findActor(table, id) : undefined;
}

/** Those named, or else the tracker's selection, or else whoever is up. */
export function targetIdsOf(table: Table, namedIds?: readonly string[]): string[] {
  const chosen = namedIds ?? selectedIds(table);
  if (chosen.length > 0) return [...chosen];
  const up = whoIsUp(table);
  return up ? [up.id] : [];
}

export function useTargets(namedIds?: readonly string[]): Actor[] {
  const table = useTable();
  useStore(focus);
  return actorsById(table, targetIdsOf(table, namedIds));
}

export interface ActorDialogProps {
  /** Left out, the targets are read from the tracker when the command's turn comes. */
  targetIds?: readonly string[];
  onClose: () => void;
}
