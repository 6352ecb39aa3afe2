import type { TableState } from '@/lib/engine/state/table-state';
import { placedIds } from '@/lib/prep/markdown';
import { findRecord, type PrepIndex } from '@/lib/prep/records';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import type { Room } from '@/lib/prep/records/room';

/** Of the fights that a room's entry places: one that is open, or else the first not yet fought. */
export function preparedFightOf(
  room: Room,
  prep: PrepIndex,
  { fights, progress }: TableState,
): PlannedFight | undefined {
  const placed = placedIds(room.markdown).flatMap((id) => findRecord(prep, 'fight', id) ?? []);
  return (
    placed.find(({ id }) => fights.some(({ plannedId }) => plannedId === id)) ??
    placed.find(({ id }) => !progress.fightsFinished.some(({ plannedId }) => plannedId === id))
  );
}
