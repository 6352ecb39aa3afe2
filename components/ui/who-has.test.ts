import { expect, test } from 'vitest';
import { whoHas } from './who-has';

const PRONE = { name: 'Prone', harmful: true };
const BLESS = { name: 'Bless', harmful: false };

test('each thing is named once with its letters, and what is harmful comes first', () => {
  const mob = [
    { letter: 'A', has: [BLESS] },
    { letter: 'B', has: [BLESS, PRONE] },
    { letter: 'C', has: [] },
  ];
  expect(whoHas(mob)).toEqual([
    { ...PRONE, who: 'B' },
    { ...BLESS, who: 'A B' },
  ]);
});

test.each([
  [[...'ABCD'], 'A B C D'],
  [[...'ABCDE'], '×5'],
  [['A', undefined], '×2'],
])('%j are given as %s', (letters, who) => {
  expect(whoHas(letters.map((letter) => ({ letter, has: [PRONE] })))[0].who).toBe(who);
});
