import { sumOf } from '@/lib/engine/numbers';
import { counted } from '@/lib/engine/words';
import { stepsTo } from '@/lib/places/paths';
import { roundOf } from '@/lib/places/patrol';
import { answersAlarms, isAtLarge, type Resident } from '@/lib/places/roster';
import type { Site } from '@/lib/places/site';
import type { Post } from '@/lib/prep/records/group';
import type { Room } from '@/lib/prep/records/room';

export type AtLarge = Resident & { room: Room };

/** Null while any of its counts is dice that no fight has rolled. */
export function headCount({ members }: Resident): number | null {
  if (members.some(({ left }) => left === null)) return null;
  return sumOf(members, ({ left }) => left ?? 0);
}

/** "Guards (3)". */
export function nameAndCount(resident: Resident): string {
  const count = headCount(resident);
  return count ? `${resident.group.name} (${count})` : resident.group.name;
}

/** For a group that is gone. */
export function fateOf({ isDrivenOff }: Resident): string {
  return isDrivenOff ? 'driven off' : 'wiped out';
}

export function canMove(resident: Resident): resident is AtLarge {
  return isAtLarge(resident) && resident.post.mobility !== 'stationary';
}

export function isAway({ room, post }: Resident): boolean {
  return room !== undefined && room.id !== post.roomId;
}

export function standingIn(residents: Resident[], roomId: string | null): Resident[] {
  return residents.filter(({ room, isWipedOut }) => room?.id === roomId && !isWipedOut);
}

export function exitsAway(steps: number): string {
  return steps === 1 ? 'next door' : `${counted(steps, 'exit')} away`;
}

/** "4 → 5 → 3 → 2 → 4". Blank for a patrol that has nowhere to go. */
export function roundWords(site: Site, post: Post): string {
  const round = roundOf(site, post);
  if (round.length < 2) return '';
  return [...round, round[0]].map((id) => site.room(id)?.key).join(' → ');
}

export interface Hearer {
  resident: AtLarge;
  /** What it is doing about the alarm. */
  doing: string;
  isComing: boolean;
}

/** Whoever has heard an alarm in this room, with the nearest first. */
export function hearersOf(
  site: Site,
  residents: Resident[],
  alarmRoomId: string,
  partyRoomId: string | null,
): Hearer[] {
  const distances = stepsTo(site, alarmRoomId, 'walker');
  const stepsOf = ({ room }: AtLarge): number => distances.get(room.id) ?? site.rooms.length;

  function hearer(resident: AtLarge): Hearer {
    const steps = distances.get(resident.room.id);
    const staying = (doing: string): Hearer => ({ resident, doing, isComing: false });
    if (resident.room.id === partyRoomId) return staying('with the party');
    if (steps === 0) return staying('at the alarm');
    if (!answersAlarms(resident.post)) return staying('staying put');
    if (steps === undefined) return staying('cut off');
    return { resident, doing: `coming, ${exitsAway(steps)}`, isComing: true };
  }

  return residents
    .filter(isAtLarge)
    .filter(({ isAlerted }) => isAlerted)
    .sort((one, other) => stepsOf(one) - stepsOf(other))
    .map(hearer);
}

/** Those that are not coming are named together, so that the few who are stand out. */
export function byDoing(
  hearers: Hearer[],
): { names: string[]; doing: string; isComing: boolean }[] {
  const runs: ReturnType<typeof byDoing> = [];
  for (const { resident, doing, isComing } of hearers) {
    const run = isComing ? undefined : runs.find((each) => each.doing === doing);
    if (run) run.names.push(resident.group.name);
    else runs.push({ names: [resident.group.name], doing, isComing });
  }
  return runs;
}
