// Who is where, and how many are left: the prep's roster with what has happened laid over it.
import { everyCreatureOf } from '@/lib/engine/state/fight';
import { heroesPresent } from '@/lib/engine/state/party';
import { untouchedGroup, type GroupState, type SiteState } from '@/lib/engine/state/site';
import { stateOfSite, type TableState } from '@/lib/engine/state/table-state';
import type { Group, Mobility, Post } from '@/lib/prep/records/group';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import type { Room } from '@/lib/prep/records/room';
import { forecastCount } from '@/lib/prep/roster-count';
import { groupsOf } from './contents';
import type { Site } from './site';

/** More than a GM can keep in mind at once. */
export const MANY_GROUPS = 25;

export const MOBILITY_NAMES: Record<Mobility, string> = {
  patrol: 'Patrol',
  mobile: 'Mobile',
  mostlyStationary: 'Mostly stationary',
  stationary: 'Stationary',
};

export interface Members {
  line: RosterLine;
  /** Both are null while the count is dice that no fight has rolled. */
  size: number | null;
  left: number | null;
  lost: number;
  /** The damage that each wounded one carries. */
  wounds: number[];
}

/** A group as it stands now. */
export interface Resident {
  group: Group;
  post: Post;
  /** Undefined when it is not on the site under this roster. */
  room: Room | undefined;
  members: Members[];
  isAlerted: boolean;
  /** It had members and has none left, or it was driven off. */
  isWipedOut: boolean;
  isDrivenOff: boolean;
  /** It is wiped out, and its room has been restocked since. */
  isReplaced: boolean;
  /** The open fight that it is in, or is on its way to. */
  fightId: string | null;
}

export function isOnSecondRoster(site: Site, { onSecondRoster }: SiteState): boolean {
  return onSecondRoster && site.record.secondRoster !== '';
}

/** Patrols and mobile groups come when they hear the alarm. The others hold their rooms. */
export function answersAlarms({ mobility }: Post): boolean {
  return mobility === 'patrol' || mobility === 'mobile';
}

function membersOf(line: RosterLine, { strength }: GroupState, table: TableState): Members {
  const known = strength.find(({ lineId }) => lineId === line.id);
  const forecast = forecastCount(line, heroesPresent(table.party).length);
  const written = forecast.isRolled ? null : forecast.likely;
  const size = known?.mustered?.count === line.count ? known.mustered.size : written;
  const lost = known?.lost ?? 0;
  const left = size === null ? null : Math.max(0, size - lost);
  const isHurt = known !== undefined && table.clock.minutes < known.healedAt;
  return { line, size, left, lost, wounds: isHurt ? known.wounds.slice(0, left ?? 0) : [] };
}

function fightsByGroup({ fights }: TableState): Map<string, string> {
  return new Map(
    fights.flatMap((fight) =>
      everyCreatureOf(fight).flatMap(({ member }) =>
        member ? [[member.groupId, fight.id] as const] : [],
      ),
    ),
  );
}

export function residentsOf(site: Site, table: TableState): Resident[] {
  const state = stateOfSite(table, site.record.id);
  const states = new Map(state.groups.map((each) => [each.id, each]));
  const fights = fightsByGroup(table);
  return groupsOf(site, state).map((group) => {
    const now = states.get(group.id) ?? untouchedGroup(group.id);
    const post = (isOnSecondRoster(site, state) && group.second) || group;
    const mayHaveMoved = post.mobility !== 'stationary' && now.postRoomId === post.roomId;
    const movedTo = mayHaveMoved ? site.room(now.roomId) : undefined;
    const members = group.members.map((line) => membersOf(line, now, table));
    const isWipedOut =
      now.isDrivenOff || (members.length > 0 && members.every(({ left }) => left === 0));
    return {
      group,
      post,
      room: movedTo ?? site.room(post.roomId),
      members,
      isAlerted: now.isAlerted,
      isWipedOut,
      isDrivenOff: now.isDrivenOff,
      isReplaced: isWipedOut && now.isReplaced,
      fightId: fights.get(group.id) ?? null,
    };
  });
}

/** Those written and those restocked, without the ones that a restock has replaced. */
export function currentGroups(residents: readonly Resident[]): Group[] {
  return residents.flatMap(({ group, isReplaced }) => (isReplaced ? [] : group));
}

/** On the site, alive, and not in a fight. */
export function isAtLarge(resident: Resident): resident is Resident & { room: Room } {
  return resident.room !== undefined && !resident.isWipedOut && resident.fightId === null;
}
