import type { TableState } from '@/lib/engine/state/table-state';
import { neighboursOf, walksTo } from '@/lib/places/room-fight';
import { residentsOf } from '@/lib/places/roster';
import type { Site } from '@/lib/places/site';
import { canMove, type AtLarge } from '../group-words';

/** A round, with 1 for the start. Null waits for the GM's word. */
export type Arrival = number | null | 'out';

export interface Joiner {
  resident: AtLarge;
  /** Undefined if it has no way there. */
  steps: number | undefined;
  /** Unless the GM says otherwise. */
  arrival: Arrival;
}

/** Those within earshot. In an empty room the nearest begins it, as somebody must. */
export function nearJoiners(site: Site, table: TableState, roomId: string): Joiner[] {
  const neighbours = neighboursOf(site, table, roomId);
  const first = neighbours.find(({ round }) => round !== null) ?? neighbours[0];
  return neighbours.map((neighbour) => ({
    resident: neighbour.resident,
    steps: neighbour.steps,
    arrival: neighbour === first ? 1 : neighbour.round,
  }));
}

/** Everyone else who could come, nearest first. They stay out unless the GM calls them. */
export function farJoiners(site: Site, table: TableState, roomId: string): Joiner[] {
  const near = new Set(neighboursOf(site, table, roomId).map(({ resident }) => resident.group.id));
  const distances = walksTo(site, table, roomId);
  const far = site.rooms.length;
  return residentsOf(site, table)
    .filter(canMove)
    .filter(({ group, members }) => !near.has(group.id) && members.length > 0)
    .map((resident): Joiner => ({
      resident,
      steps: distances.get(resident.room.id),
      arrival: 'out',
    }))
    .sort((one, other) => (one.steps ?? far) - (other.steps ?? far));
}
