import { expect, test } from 'vitest';
import { concentrationDc, damageTaken, defenceAgainst } from './damage';
import { readDefence } from './reader';

const plain = { saved: false, immune: false, resistant: false, vulnerable: false };

test('a save, then resistance, then vulnerability, rounding down each time', () => {
  const blow = { ...plain, amount: 31, saved: true, resistant: true, vulnerable: true };
  expect(damageTaken(blow)).toEqual({
    amount: 14,
    steps: ['halved by the save: 15', 'resisted: 7', 'vulnerable: 14'],
  });
});

test('immunity leaves nothing to double', () => {
  const blow = { ...plain, amount: 9, immune: true, vulnerable: true };
  expect(damageTaken(blow)).toEqual({ amount: 0, steps: ['immune: 0'] });
});

test('magic gets past only the defences that say so', () => {
  const resistant = ['cold', 'slashing from nonmagical attacks'].map(readDefence);
  const resists = (type, magical) =>
    defenceAgainst({ immune: [], resistant, vulnerable: [] }, type, magical).resistant;
  expect(resists('slashing', false)).toBe(true);
  expect(resists('slashing', true)).toBe(false);
  expect(resists('cold', true)).toBe(true);
  expect(resists(null, false)).toBe(false);
});

test('concentration is DC 10, or half the damage if that is more', () => {
  expect([0, 1, 21, 23].map(concentrationDc)).toEqual([null, 10, 10, 11]);
});
