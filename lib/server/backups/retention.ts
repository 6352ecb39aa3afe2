// Which backups to keep. Every rule counts the periods that have a backup, and not those of the
// calendar, so coming back from a long break erases nothing that a single day would not.
import type { Backup, BackupReason } from '@/lib/formats/backups';

type Dated = Pick<Backup, 'at' | 'reason'>;

const DAY_MS = 24 * 60 * 60 * 1000;

const PERIODS = {
  moment: (at: number) => at,
  day: (at: number) => Math.floor(at / DAY_MS),
  week: (at: number) => Math.floor(at / (7 * DAY_MS)),
  month: (at: number) => new Date(at).getUTCFullYear() * 12 + new Date(at).getUTCMonth(),
};

interface Rule {
  of: BackupReason[];
  keep: 'first' | 'last';
  each: keyof typeof PERIODS;
  count: number;
}

const ROUTINE: BackupReason[] = ['daily', 'session'];

const RULES: Rule[] = [
  { of: ROUTINE, keep: 'last', each: 'moment', count: 3 },
  // The first of a period, so that a busy night cannot push out how things stood before it.
  { of: ROUTINE, keep: 'first', each: 'day', count: 4 },
  { of: ROUTINE, keep: 'first', each: 'week', count: 3 },
  { of: ROUTINE, keep: 'first', each: 'month', count: 3 },
  // A week of prep cannot push out the last game nights.
  { of: ['session'], keep: 'last', each: 'day', count: 3 },
  { of: ['upgrade'], keep: 'last', each: 'moment', count: 3 },
  { of: ['restore'], keep: 'last', each: 'moment', count: 3 },
  // Of a run of restores in search of the right backup, only the first saved the real present.
  { of: ['restore'], keep: 'first', each: 'day', count: 3 },
  // Likewise, the first of a clear-out holds every campaign that went in it.
  { of: ['deletion'], keep: 'last', each: 'moment', count: 1 },
  { of: ['deletion'], keep: 'first', each: 'day', count: 3 },
];

function keptBy<Copy extends Dated>(rule: Rule, newestFirst: Copy[]): Copy[] {
  const chosen = new Map<number, Copy>();
  for (const backup of newestFirst.filter(({ reason }) => rule.of.includes(reason))) {
    const period = PERIODS[rule.each](backup.at);
    if (rule.keep === 'first' || !chosen.has(period)) chosen.set(period, backup);
  }
  return [...chosen.values()].slice(0, rule.count);
}

/**
 * The backups that no rule keeps. The GM's own and the damaged ones are never among them. Nor is
 * one dated after `now`, since either clock may be the wrong one.
 */
export function outdated<Copy extends Dated>(backups: Copy[], now: number): Copy[] {
  const prunable = backups
    .filter(({ at, reason }) => at <= now && RULES.some(({ of }) => of.includes(reason)))
    .sort((one, other) => other.at - one.at);
  const kept = new Set(RULES.flatMap((rule) => keptBy(rule, prunable)));
  return prunable.filter((backup) => !kept.has(backup));
}
