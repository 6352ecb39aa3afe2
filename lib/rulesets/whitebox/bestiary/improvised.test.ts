import { expect, test } from 'vitest';
import { party } from '../testing';

test("a foe made up in the tracker is worth what the campaign's own table says", () => {
  const xpByHitDice = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  const table = party({ rules: { house: { xpByHitDice } } });
  table.add({ name: 'Thing', hp: 7, ac: 12 }, null);
  expect(table.rules.describeCreature(table.actor('Thing').stats)).toMatchObject({
    rank: 'HD 2',
    xp: 3,
  });
});
