import { expect, test } from 'vitest';
import { cast, facing, left, order, use } from '../testing';
import { legendaryOffers } from './offers';

const offered = (table) => legendaryOffers(table, table.fight).map(({ name }) => name);

test('a creature with lair actions brings a row at 20, which is rolled from its stat block', () => {
  const table = facing('wyrm').rolling(5);
  expect(table.order).toEqual(['Pim', 'Lair actions', 'Wyrm', 'Isolde']);
  use(table, 'Wyrm', 'Rockfall', ['Pim']);
  table.answer(11);
  expect(table.hp('Pim')).toBe(15);
});

test.each([
  [4, 0],
  [5, 1],
])('a spent breath is refused, and a %i as its turn starts leaves %i', (face, uses) => {
  const table = facing('wyrm').rolling(1, face);
  use(table, 'Wyrm', 'Breath', ['Pim']);
  expect(() => use(table, 'Wyrm', 'Breath', ['Pim'])).toThrow('Wyrm has not recharged Breath');
  table.next(2);
  expect(left(table, 'Wyrm', 'Breath')).toBe(uses);
});

test('legendary actions are offered once in each turn of another creature, and refill', () => {
  const table = facing('wyrm').rolling(1);
  expect(offered(table)).toEqual(['Wyrm']);
  use(table, 'Wyrm', 'Buffet', ['Pim']);
  expect([offered(table), left(table, 'Wyrm', 'Legendary actions')]).toEqual([[], 1]);
  expect(() => use(table, 'Wyrm', 'Buffet', ['Pim'])).toThrow('only 1 of the 2 legendary actions');
  const turns = [1, 2, 3].map(() => (table.next(), offered(table)));
  expect([turns, left(table, 'Wyrm', 'Legendary actions')]).toEqual([[[], [], ['Wyrm']], 3]);
  table.afflict('Wyrm', 'Stunned');
  expect(offered(table)).toEqual([]);
});

test('the GM overrules a count, by acting anyway or by setting it', () => {
  const table = facing('wyrm').rolling(1, 1);
  use(table, 'Wyrm', 'Breath', ['Pim']);
  use(table, 'Wyrm', 'Breath', ['Pim'], { overrule: true });
  order(table, {
    type: 'setCounter',
    actorId: table.id('Wyrm'),
    key: 'use:Breath (Recharge 5-6)',
    left: 1,
  });
  expect(table.told).toEqual(["Wyrm's Breath set by hand: 0 → 1"]);
});

test('regeneration is offered, but not in the turn after fire', () => {
  const table = facing('mossback');
  table.damage('Mossback', '15 fire');
  table.next();
  expect([table.prompts, table.told.at(-1)]).toEqual([
    [],
    'Mossback took fire damage, and does not regenerate',
  ]);
  table.next(3);
  expect(table.prompts).toEqual(['Mossback: Regeneration, 10 HP']);
  table.answer('roll');
  expect(table.hp('Mossback')).toBe(25);
});

test('a trait that matters at 0 HP is called to mind', () => {
  const table = facing('mossback');
  table.damage('Mossback', 30);
  expect(table.told.at(-1)).toBe("Remember Mossback's Spore Burst");
});

test.each([
  [12, 18],
  ['skip', 30],
])("an area asks as an opponent's turn starts, and never an ally's: %s", (answer, hp) => {
  const table = facing('wracker').rolling(5);
  cast(table, 'Isolde', 'spirit guardians');
  table.next();
  expect(table.prompts).toEqual(['Isolde: Spirit Guardians radiant damage to Wracker']);
  table.answer(answer);
  table.next(2);
  expect([table.hp('Wracker'), table.prompts]).toEqual([hp, []]);
});

test('what an area asked lapses when the spell ends', () => {
  const table = facing('wracker');
  cast(table, 'Isolde', 'spirit guardians');
  table.next();
  table.afflict('Isolde', 'Stunned');
  expect([table.conditions('Isolde'), table.prompts]).toEqual([['Stunned'], []]);
});
