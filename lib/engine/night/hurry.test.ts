import { expect, test } from 'vitest';
import { party } from '../testing';
import { hurryModifier } from './hurry';

const LOCK = {
  kind: 'check',
  id: 'lock',
  name: 'Lock',
  attempt: { using: 'Wits', dc: 4 },
  save: { using: 'Luck', dc: 4 },
  takes: 'hour',
};

function roll(table, total, circumstances, step = 'attempt') {
  const rollers = [{ id: table.id('Pim'), total }];
  table.do({ type: 'check.run', checkId: 'lock', step, rollers, circumstances });
  return table.told[0];
}

test.each([
  ['hour', 'hour', 0],
  ['hour', 'day', 0],
  ['hour', 'ten minutes', -10],
  ['hour', 'minute', -20],
  ['day', 'round', -40],
])('what takes one %s, done in one %s, is at %i', (takes, spent, amount) => {
  expect(hurryModifier(takes, spent, 10).amount).toBe(amount);
});

test('a hurry comes off a typed total, and the working shows it', () => {
  const table = party().prepare(LOCK);
  expect(roll(table, 24, { spent: 'minute' })).toBe('Pim passes Lock');
  expect(roll(table, 23, { spent: 'minute' })).toBe('Pim fails Lock');
  expect(table.working).toEqual([
    '23, typed in, − 20 (hurried from an hour to a minute: 2 steps × 10) = 3 vs Wits DC 4',
  ]);
});

test('the campaign sets the price of a step, and not searching costs 10 besides', () => {
  const table = party({ hurryPenalty: 2 }).prepare(LOCK).rolling(6);
  expect(roll(table, null, { spent: 'round', isUnsearched: true })).toBe('Pim fails Lock');
  expect(table.working[0]).toContain('3 steps × 2) − 10 (not searching) = −10 vs');
});

test('a check with no time of its own is hurried only once the GM gives it one', () => {
  const table = party().prepare({ ...LOCK, takes: null });
  expect(roll(table, 4, { spent: 'round' })).toBe('Pim passes Lock');
  expect(roll(table, 13, { takes: 'minute', spent: 'round' })).toBe('Pim fails Lock');
});

test('a save is never hurried', () => {
  const table = party().prepare(LOCK);
  expect(roll(table, 4, { spent: 'round', isUnsearched: true }, 'save')).toBe('Pim passes Lock');
});
