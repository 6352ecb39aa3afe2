import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BACKUP_REASONS } from '@/lib/formats/backups';
import { outdated } from './retention';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const START = Date.UTC(2026, 0, 1, 12);

/** Makes each backup in turn, and prunes after each, as the server does. */
function keptAfter(made) {
  let kept = [];
  for (const backup of made) {
    kept.push(backup);
    const gone = outdated(kept, backup.at);
    kept = kept.filter((one) => !gone.includes(one));
  }
  return kept;
}

function run(reason, count, from, step) {
  return Array.from({ length: count }, (_, index) => ({ reason, at: from + index * step }));
}

test('a year of daily use keeps the last days, and some weeks and months behind them', () => {
  const days = keptAfter(run('daily', 365, START, DAY)).map(({ at }) =>
    new Date(at).toISOString().slice(5, 10),
  );
  expect(days).toEqual([
    '10-01',
    '11-01',
    '12-01',
    '12-17',
    '12-24',
    '12-28',
    '12-29',
    '12-30',
    '12-31',
  ]);
});

test('a night of undoing and redoing its end costs no more than one backup would', () => {
  const before = run('session', 10, START, 7 * DAY);
  const night = run('session', 200, START + 70 * DAY, MINUTE);
  const calm = keptAfter([...before, night[0]]);
  expect(keptAfter([...before, ...night])).toEqual([...calm, ...night.slice(-3)]);
});

test('a hunt through the backups keeps what the first restore replaced, and every other kind', () => {
  const before = keptAfter(run('daily', 40, START, DAY));
  const hunt = run('restore', 20, START + 40 * DAY, MINUTE);
  expect(keptAfter([...before, ...hunt])).toEqual([...before, hunt[0], ...hunt.slice(-3)]);
});

test('months of prep leave the last three game nights', () => {
  const nights = run('session', 5, START, 7 * DAY);
  const kept = keptAfter([...nights, ...run('daily', 200, START + 35 * DAY, DAY)]);
  expect(kept.filter(({ reason }) => reason === 'session')).toEqual(nights.slice(-3));
});

test('neither a long break nor a clock that was set back erases anything', () => {
  const kept = keptAfter(run('daily', 100, START, DAY));
  expect(outdated(kept, START + 900 * DAY)).toEqual([]);
  expect(outdated([...kept, { reason: 'daily', at: 5 }], 5)).toEqual([]);
});

test('whatever happens, the GM’s own and the newest of each kind stay, among few others', () => {
  const step = fc.record({ reason: fc.constantFrom(...BACKUP_REASONS), gap: fc.nat(5 * DAY) });
  const property = fc.property(fc.array(step, { maxLength: 200, size: 'max' }), (steps) => {
    let at = START;
    const made = steps.map(({ reason, gap }) => ({ reason, at: (at += gap + 1) }));
    const kept = keptAfter(made);
    const isForGood = ({ reason }) => reason === 'manual' || reason === 'damaged';
    expect(kept.filter(isForGood)).toEqual(made.filter(isForGood));
    expect(kept.filter((one) => !isForGood(one)).length).toBeLessThanOrEqual(22);
    for (const kind of ['session', 'upgrade', 'restore']) {
      const isOfKind = ({ reason }) => reason === kind;
      expect(kept.findLast(isOfKind)).toBe(made.findLast(isOfKind));
    }
  });
  fc.assert(property, { seed: 11, numRuns: 50 });
});
