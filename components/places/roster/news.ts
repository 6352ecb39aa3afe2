import { listOf } from '@/lib/engine/words';
import type { Resident } from '@/lib/places/roster';
import { roomTitle } from '@/lib/places/site';

/** A site at one moment. */
export interface Glimpse {
  residents: Resident[];
  partyRoomId: string | null;
  hasAlarm: boolean;
  minutes: number;
}

/** What changed between two moments, with what matters most first. */
export function newsBetween(before: Glimpse, after: Glimpse): string[] {
  const earlier = new Map(before.residents.map((each) => [each.group.id, each]));
  const walkIns: string[] = [];
  const alerted: string[] = [];
  const moves: string[] = [];
  for (const { group, room, isAlerted, isWipedOut } of after.residents) {
    const was = earlier.get(group.id);
    if (!was || isWipedOut) continue;
    if (isAlerted && !was.isAlerted) alerted.push(group.name);
    if (room?.id === was.room?.id) continue;
    if (room?.id === after.partyRoomId) walkIns.push(group.name);
    else moves.push(room ? `${group.name} to ${roomTitle(room)}` : `${group.name} off the site`);
  }
  const news = [
    walkIns.length > 0 && `Walked in on the party: ${listOf(walkIns)}`,
    before.hasAlarm && !after.hasAlarm && 'The alarm is over',
    alerted.length > 0 && `Alerted: ${listOf(alerted)}`,
    ...moves,
  ].filter((line) => line !== false);
  return news.length === 0 && after.minutes > before.minutes ? ['Nobody has moved'] : news;
}
