// The dialog and the command both plan a room's fight here, so what is shown is what begins.
import type { Recruits } from '@/lib/engine/fight/recruits';
import { stateOfSite, type TableState } from '@/lib/engine/state/table-state';
import { plannedFightSchema, type PlannedFight } from '@/lib/prep/records/planned-fight';
import type { Room } from '@/lib/prep/records/room';
import { withoutSpikedWays } from './delve/doors';
import { stepsTo } from './paths';
import { answersAlarms, isAtLarge, residentsOf, type Resident } from './roster';
import { roomTitle, type Site } from './site';

/** How many exits away a fight can be heard. */
const EARSHOT = 2;

const LAST_ROUND = 999;

/** When a group joins a fight: in round 1 it is there from the start, and null waits for the GM. */
export interface Joining {
  groupId: string;
  round: number | null;
}

export interface Neighbour {
  resident: Resident & { room: Room };
  /** How many exits away it is. */
  steps: number;
  round: number | null;
}

/** How many exits a group in each room must pass to reach this one. A spike holds it back. */
export function walksTo(site: Site, table: TableState, roomId: string): Map<string, number> {
  return stepsTo(withoutSpikedWays(site, stateOfSite(table, site.record.id)), roomId, 'walker');
}

/**
 * Who would join a fight in this room, nearest first. Those that answer alarms take a round for
 * each exit, and come from any distance once alerted. A mostly stationary group waits for the GM's
 * word, and a stationary one never comes.
 */
export function neighboursOf(site: Site, table: TableState, roomId: string): Neighbour[] {
  const distances = walksTo(site, table, roomId);
  return residentsOf(site, table)
    .filter(isAtLarge)
    .flatMap((resident) => {
      const steps = distances.get(resident.room.id);
      const staysPut = resident.post.mobility === 'stationary' && steps !== 0;
      if (steps === undefined || staysPut || resident.members.length === 0) return [];
      const comes = steps === 0 || answersAlarms(resident.post);
      if (steps > EARSHOT && !(comes && resident.isAlerted)) return [];
      return { resident, steps, round: comes ? Math.min(steps + 1, LAST_ROUND) : null };
    })
    .sort((one, other) => one.steps - other.steps);
}

export function whoWouldJoin(site: Site, table: TableState, roomId: string): Joining[] {
  return neighboursOf(site, table, roomId).map(({ resident, round }) => ({
    groupId: resident.group.id,
    round,
  }));
}

function survivorsOf({ group, members }: Resident, place: number): Recruits[] {
  return members.flatMap(({ line, left, lost, wounds }, index) => {
    if (left === 0) return [];
    return {
      ...line,
      ...(left === null ? { lost } : { count: String(left), floor: null, ceiling: null }),
      // Two groups may use the same id for a line.
      id: `group-${place}-${index}`,
      member: { groupId: group.id, lineId: line.id },
      wounds,
    };
  });
}

/** A group that is not at large is left out. */
export function planRoomFight(
  site: Site,
  table: TableState,
  room: Room,
  joining: readonly Joining[],
): PlannedFight {
  const parties = residentsOf(site, table).flatMap((resident, place) => {
    const joins = joining.find(({ groupId }) => groupId === resident.group.id);
    if (!joins || !isAtLarge(resident)) return [];
    const note = `${resident.group.name}, from ${roomTitle(resident.room)}`;
    return {
      id: resident.group.id,
      note,
      round: joins.round,
      roster: survivorsOf(resident, place),
    };
  });
  return {
    ...plannedFightSchema.parse({ kind: 'fight', id: room.id, name: room.name }),
    roster: parties.filter(({ round }) => round === 1).flatMap(({ roster }) => roster),
    waves: parties
      .filter(({ round }) => round !== 1)
      .sort((one, other) => (one.round ?? LAST_ROUND) - (other.round ?? LAST_ROUND)),
  };
}
