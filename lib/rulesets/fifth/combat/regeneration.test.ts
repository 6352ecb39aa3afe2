import { expect, test } from 'vitest';
import { isDecided } from '@/lib/engine/fight/outcome';
import { facing, react, use } from '../testing';

const OFFER = 'Knitter: Regeneration, 10 HP, to rise from 0';

function felled() {
  const table = facing('knitter');
  table.damage('Knitter', 30);
  return table;
}

test('it is offered regeneration when its turn would have come, rises, and pays once', () => {
  const table = felled();
  const pay = { type: 'fight.pay', fightId: table.fight.id };
  table.do(pay);
  table.next();
  expect([table.turn, table.prompts]).toEqual(['Isolde, round 1', [OFFER]]);
  table.answer('roll');
  expect([table.hp('Knitter'), table.actor('Knitter').combatant.standing]).toEqual([
    10,
    'fighting',
  ]);

  table.damage('Knitter', 10);
  table.next();
  expect(table.prompts).toEqual([]);
  table.next();
  expect(table.prompts).toEqual([OFFER]);
  expect(table.refusal(pay)).toContain('No XP is owed');
});

test('fire while it is down, or a declined offer, is the end of it', () => {
  const burned = felled();
  burned.damage('Knitter', '1 fire');
  burned.next();
  expect(burned.told).toContain('Knitter took fire damage, and does not regenerate');
  const declined = felled();
  declined.next();
  declined.answer('skip');
  for (const table of [burned, declined]) {
    table.next(4);
    expect([table.hp('Knitter'), table.prompts]).toEqual([0, []]);
  }
});

test('one that falls on its own turn waits for its next', () => {
  const table = facing('knitter');
  table.next();
  table.damage('Knitter', 30);
  table.next(2);
  expect(table.prompts).toEqual([]);
  table.next();
  expect(table.prompts).toEqual([OFFER]);
});

test('other regeneration needs 1 HP', () => {
  const table = facing('mossback');
  table.damage('Mossback', 30);
  table.next();
  expect(table.prompts).toEqual([]);
});

test('fire that a reaction takes back does not stop it', () => {
  const table = felled();
  table.add('wyrm', 1);
  use(table.rolling(5, 1), 'Wyrm', 'Breath', ['Knitter']);
  react(table, 'miss', { reactorId: table.id('Pim') });
  // The lair takes the row between them.
  table.next(2);
  expect(table.prompts).toEqual([OFFER]);
});

test('a fight is not decided until its last foe has had its chance to rise', () => {
  const table = facing('knitter');
  table.damage('Knitter', 30);
  expect(isDecided(table, table.fight)).toBe(false);
  table.next();
  expect(isDecided(table, table.fight)).toBe(false);
  table.answer('skip');
  expect(isDecided(table, table.fight)).toBe(true);
});
