import { expect, test } from 'vitest';
import { party } from '@/lib/rulesets/whitebox/testing';
import { openingBalance } from './opening-balance';

test.each([
  [0, 12_000],
  [300, 0],
  [300, 12_000],
])('a new hero opens with %i XP and %i coin of their own', (xp, coin) => {
  const table = party();
  const joining = { events: [{ text: [{ actorId: table.id('Ila') }] }] };
  table.do(openingBalance(joining, { xp, coin }));
  expect([table.balance('Ila', 'xp'), table.balance('Ila', 'coin')]).toEqual([xp, coin]);
  expect(openingBalance(joining, { xp: 0, coin: 0 })).toBeNull();
});
