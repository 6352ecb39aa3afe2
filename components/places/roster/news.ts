import { plainText, type GameEvent } from '@/lib/engine/events';
import { listOf } from '@/lib/engine/words';
import { DAY_MINUTES, TURN_MINUTES } from '@/lib/places/clock';
import type { Resident } from '@/lib/places/roster';
import { roomTitle } from '@/lib/places/site';

/** A site at one moment. */
export interface Glimpse {
  residents: Resident[];
  partyRoomId: string | null;
  hasAlarm: boolean;
  minutes: number;
}

/** Three torches that fail together are one piece of news. */
function withoutRepeats(lines: string[]): string[] {
  return [...new Set(lines)].map((line) => {
    const times = lines.filter((each) => each === line).length;
    return times === 1 ? line : `${line} (×${times})`;
  });
}

/** What changed between two moments, with what matters most first. `told` is the last step's log. */
export function newsBetween(before: Glimpse, after: Glimpse, told: readonly GameEvent[]): string[] {
  const restoring = told.find(({ restores }) => restores);
  if (restoring) return [plainText(restoring.text)];

  const passed = after.minutes - before.minutes;
  // A day or more is time away, in which nobody is met.
  const canMeet = passed < DAY_MINUTES;
  const earlier = new Map(before.residents.map((each) => [each.group.id, each]));
  const walkIns: string[] = [];
  const alerted: string[] = [];
  const moves: string[] = [];
  for (const { group, room, isAlerted, isWipedOut } of after.residents) {
    const was = earlier.get(group.id);
    if (!was || isWipedOut) continue;
    if (isAlerted && !was.isAlerted) alerted.push(group.name);
    if (room?.id === was.room?.id) continue;
    if (canMeet && room?.id === after.partyRoomId) walkIns.push(group.name);
    else moves.push(room ? `${group.name} to ${roomTitle(room)}` : `${group.name} off the site`);
  }
  const isHere = before.partyRoomId !== null || after.partyRoomId !== null;
  const delving = told.filter(({ delving }) => delving && isHere);
  const news = [
    walkIns.length > 0 && `Walked in on the party: ${listOf(walkIns)}`,
    ...withoutRepeats(delving.map(({ text }) => plainText(text))),
    before.hasAlarm && !after.hasAlarm && 'The alarm is over',
    alerted.length > 0 && `Alerted: ${listOf(alerted)}`,
    ...moves,
  ].filter((line) => line !== false);
  if (news.length > 0 || passed <= 0) return news;
  // Given longer, a patrol may have come full circle.
  return [passed > TURN_MINUTES ? 'Everyone is where they were' : 'No group has moved'];
}
