import { describe, expect, test } from 'vitest';
import { party, skirmish } from '../testing';

function nextTurns(table, count) {
  return Array.from({ length: count }, () => {
    table.next();
    return table.turn;
  });
}

describe('the turn stays put, and fires no effects', () => {
  test.each([
    ['adding someone ahead', (table) => table.add('ogre', 30, { name: 'Troll' })],
    ['removing someone ahead', (table) => table.remove('Pim')],
    ['killing someone ahead', (table) => table.damage('Ogre', 99)],
    ['moving someone past', (table) => table.move('Rat', 'Pim')],
    ['moving the active one', (table) => table.move('Isolde', null)],
    ['changing their initiative', (table) => table.set('Isolde', { initiative: 99 })],
    ['changing their side', (table) => table.set('Isolde', { side: 'foes' })],
  ])('on %s', (_, change) => {
    const table = skirmish();
    table.next(2);
    table.afflict('Isolde', 'Burning');
    table.afflict('Isolde', 'Bleeding');
    change(table);
    expect([table.turn, table.hp('Isolde')]).toEqual(['Isolde, round 1', 10]);
  });

  test('on killing the active one', () => {
    const table = skirmish();
    table.next();
    table.damage('Ogre', 99);
    expect(table.turn).toBe('Ogre, round 1');
  });
});

test('the defeated and the fled get no turn, but a hero at 0 HP does', () => {
  const table = skirmish();
  table.damage('Ogre', 99);
  table.set('Rat', { standing: 'fled' });
  table.damage('Isolde', 10);
  expect(nextTurns(table, 2)).toEqual(['Isolde, round 1', 'Pim, round 2']);
});

test('tied combatants each get a turn', () => {
  const table = party();
  table.start({ Pim: 7, Isolde: 7 });
  table.add('rat', 7, { count: 2 });
  expect(nextTurns(table, 4)).toEqual([
    'Isolde, round 1',
    'Rat A, round 1',
    'Rat B, round 1',
    'Pim, round 2',
  ]);
});

test('removing the active one passes the turn on, and that turn starts', () => {
  const table = skirmish();
  table.afflict('Ogre', 'Burning');
  table.remove('Pim');
  expect([table.turn, table.hp('Ogre')]).toEqual(['Ogre, round 1', 19]);
});

test('removing the last, on its turn, begins the next round', () => {
  const table = skirmish();
  table.next(3);
  table.remove('Rat');
  expect(table.turn).toBe('Pim, round 2');
});

test('the turn never passes to someone who is leaving too', () => {
  const table = skirmish();
  table.afflict('Isolde', 'Burning');
  table.next();
  table.remove('Ogre', 'Isolde');
  expect([table.turn, table.hp('Isolde')]).toEqual(['Rat, round 1', 10]);
});

test('an emptied fight can be refilled, in the same round', () => {
  const table = skirmish();
  table.next(7);
  table.remove('Pim', 'Ogre', 'Isolde', 'Rat');
  expect(table.turn).toBe('Nobody, round 2');
  expect(table.refusal({ type: 'fight.next' })).toBe(
    'Nobody is left to take a turn. Add someone, or end the fight.',
  );
  table.add('ogre', 3);
  expect([table.turn, ...nextTurns(table, 1)]).toEqual(['Ogre, round 2', 'Ogre, round 3']);
});

test('a row that is nobody’s takes its turn', () => {
  const table = skirmish();
  table.do({ type: 'fight.addMarker', name: 'Tide', initiative: 17 });
  expect(nextTurns(table, 2)).toEqual(['Tide, round 1', 'Ogre, round 1']);
});

test('the GM can set the turn and the round, which fires nothing and is logged', () => {
  const table = skirmish();
  table.afflict('Rat', 'Burning');
  table.do({ type: 'fight.set', round: 4, turnId: table.id('Rat') });
  expect([table.turn, table.hp('Rat')]).toEqual(['Rat, round 4', 4]);
  expect(table.told).toEqual(['Round set by hand: 1 → 4', 'Turn given by hand to Rat']);
});
