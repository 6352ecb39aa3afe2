// The prep of a campaign that has run for years, made by repeating the 5e sample.
import { recapIdOf } from '@/lib/prep/records/recap';
import type { PrepRecord } from '@/lib/prep/records';
import { idsOfSession } from '@/lib/prep/session-prep';

const MODEL_NIGHT = 'ninety-pounds-of-wax';

/** Every night has its own copy of all of these that the model night uses. */
const OF_THE_NIGHT = ['session', 'page', 'scene', 'check', 'fight', 'reward'];

/** And adds to the campaign this many of each of these. */
const NEW_EACH_NIGHT = { npc: 2, fact: 2, thread: 1, canon: 1, note: 1, recap: 1 };

const SAME_EVERY_NIGHT = ['creature', 'npc', 'canon', 'thread', 'site'];

export function sessionIdOf(night: number): string {
  return `${MODEL_NIGHT}-${night}`;
}

/** The creatures and the standing cast, which every night refers to. */
export function lastingPrep(sample: readonly PrepRecord[]): PrepRecord[] {
  return sample.filter(({ kind }) => SAME_EVERY_NIGHT.includes(kind));
}

export function prepOfNight(sample: readonly PrepRecord[], night: number): PrepRecord[] {
  const used = idsOfSession(new Map(sample.map((record) => [record.id, record])), MODEL_NIGHT);
  const own = sample.filter(({ id, kind }) => used.includes(id) && OF_THE_NIGHT.includes(kind));
  const added = Object.entries(NEW_EACH_NIGHT).flatMap(([kind, count]) =>
    sample
      .filter((record) => record.kind === kind)
      .filter((record) => record.kind !== 'fact' || record.sessionId === MODEL_NIGHT)
      .slice(0, count),
  );

  const ownIds = new RegExp(
    `(?<="|\\[\\[)(${own.map(({ id }) => id).join('|')})(?="|\\]\\]|\\|)`,
    'g',
  );
  return [...own, ...added].map((record) => {
    const copy = JSON.parse(JSON.stringify(record).replace(ownIds, `$1-${night}`)) as PrepRecord;
    const id = record.kind === 'recap' ? recapIdOf(sessionIdOf(night)) : `${record.id}-${night}`;
    if (copy.kind === 'session') return { ...copy, id, number: night };
    if (copy.kind === 'npc') return { ...copy, id, name: `${copy.name} ${night}` };
    return { ...copy, id };
  });
}
