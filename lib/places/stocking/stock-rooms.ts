import type { Group } from '@/lib/prep/records/group';
import { worthOf } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Level } from '@/lib/prep/records/site';
import type { Contents } from '@/lib/prep/records/stocking';
import { shuffled } from '@/lib/dice/choose';
import { budgetOf } from './budget';
import type { Kit } from './kit';
import { hoardsIn } from './preview/preview';
import { rollDressing, rollRoom, rollsStarter, type Job } from './roll-room';
import { isSaidIn } from './said-before';

/** A starter gives nothing on half of its faces, so its last new sight takes more finding. */
const TRIES_FOR_NEW_DRESSING = { starter: 40, own: 12 };

export interface Stocked {
  /** In the order that the rooms were given. */
  contents: Contents[];
  /** What went wrong with a table, each said once. */
  problems: string[];
}

interface Options {
  /** What stands in the preview's other rooms. Its hoards have had their part of the budget. */
  kept?: readonly Contents[];
  /** A restock leaves a room's description as it is. */
  isDressed?: boolean;
}

/**
 * The same sight in two rooms reads as a mistake. A roll of nothing is never rolled again. A starter
 * that is used up leaves the room bare, and the GM's own table repeats itself.
 */
function newDressing(job: Job, seen: Set<string>, entries: string): string {
  const first = rollDressing(job);
  if (first === '') return first;
  const isStarter = rollsStarter(job, 'dressing');
  const isUsed = (sight: string): boolean =>
    isStarter ? isSaidIn([...seen, entries], sight) : seen.has(sight);
  if (!isUsed(first)) return first;
  const most = TRIES_FOR_NEW_DRESSING[isStarter ? 'starter' : 'own'];
  for (let tries = 0; tries < most; tries++) {
    const again = { ...job, working: [] };
    const dressing = rollDressing(again);
    if (dressing === '' || isUsed(dressing)) continue;
    job.working.push('Another room has that, so it was rolled again', ...again.working);
    return dressing;
  }
  if (!isStarter) return first;
  job.working.push('Another room has that, and nothing new came up, so this one is bare');
  return '';
}

/** Rolls for these rooms of one level, within each section's budget and the level's. */
export function stockRooms(
  kit: Kit,
  level: Level,
  rooms: readonly Room[],
  { kept = [], isDressed = true }: Options = {},
): Stocked {
  const budget = budgetOf(kit.site, level, kit.state, hoardsIn(kept));
  const leftIn = new Map(budget.sections.map(({ section, left }) => [section.id, left]));
  // A great hoard may pass its section's share, and the other sections then make up for it.
  let leftOnLevel = budget.left;
  const seen = new Set(kept.map(({ dressing }) => dressing).filter(Boolean));
  const notes = kept.flatMap(({ group }) => group?.note ?? []);
  // Dressing that was accepted earlier is in the rooms' entries by now.
  const entries = kit.site
    .roomsOn(level.id)
    .map(({ markdown }) => markdown)
    .join('\n');
  const dealtIn = new Map(
    budget.sections.map(({ section }): [string, Group[]] => {
      const here = kept.filter(({ roomId }) => kit.site.room(roomId)?.sectionId === section.id);
      return [section.id, here.flatMap(({ group }) => group ?? [])];
    }),
  );
  const problems = new Set<string>();
  const rolled = new Map<string, Contents>();

  // In no order, so that a budget that runs out does not always fail the far end of the key.
  for (const room of shuffled(kit.dice, rooms)) {
    const dealt = dealtIn.get(room.sectionId) ?? [];
    const job: Job = { ...kit, room, working: [], notes, dealt, problems };
    const left = leftIn.get(room.sectionId) ?? 0;
    const contents = rollRoom(job, Math.min(left, leftOnLevel));
    const gold = contents.hoard ? worthOf(contents.hoard) : 0;
    leftIn.set(room.sectionId, left - gold);
    leftOnLevel -= gold;
    const dressing = isDressed ? newDressing(job, seen, entries) : '';
    if (dressing) seen.add(dressing);
    if (contents.group) {
      notes.push(contents.group.note);
      dealt.push(contents.group);
    }
    rolled.set(room.id, { ...contents, dressing });
  }
  return { contents: rooms.flatMap(({ id }) => rolled.get(id) ?? []), problems: [...problems] };
}
