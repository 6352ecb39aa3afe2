import { expect, test } from 'vitest';
import { party } from './testing';

/** The party rolls 6 and goes first. */
function bySide() {
  const table = party({ rules: { bySide: true } });
  table.add('rat', null, { count: 2 });
  table.rolling(6, 1).start({});
  return table;
}

test('a turn can belong to a whole side, in an order that is rolled afresh each round', () => {
  const table = bySide();
  expect(table.order).toEqual(['Pim and Isolde', 'Rat A and Rat B']);
  table.rolling(2, 5).next(2);
  expect(table.order).toEqual(['Rat A and Rat B', 'Pim and Isolde']);
  expect(table.turn).toBe('Rat A and Rat B, round 2');
});

test('the rules are told as each turn ends and starts', () => {
  const table = bySide();
  table.afflict('Isolde', 'Bleeding');
  table.afflict('Rat B', 'Burning');
  table.next();
  expect(table.told).toEqual(['Isolde loses 1', 'Turn: Rat A and Rat B', 'Rat B loses 1']);
});

test("a side's turn goes on while anyone is left in it", () => {
  const table = bySide();
  table.next();
  table.remove('Rat A');
  expect(table.turn).toBe('Rat B, round 1');
  table.rolling(1, 6).remove('Rat B');
  expect(table.turn).toBe('Pim and Isolde, round 2');
});

test("a duration timed by one who has left ends with their side's turn", () => {
  const table = bySide();
  const duration = { kind: 'nextTurn', edge: 'end', whoseId: table.id('Rat A') };
  table.afflict('Pim', 'Dazed', { duration });
  table.remove('Rat A');
  table.next();
  expect(table.conditions('Pim')).toEqual(['Dazed']);
  table.rolling(6, 1).next();
  expect(table.conditions('Pim')).toEqual([]);
});

test('when the last of a side changes sides, its turn and its durations go with it', () => {
  const table = bySide();
  table.next();
  table.remove('Rat A');
  table.afflict('Pim', 'Dazed', { duration: { kind: 'thisTurn' } });
  table.set('Rat B', { side: 'party' });
  expect(table.turn).toBe('3 targets, round 1');
  table.rolling(1, 1).next();
  expect(table.conditions('Pim')).toEqual([]);
});

test('a side is not someone who can be removed', () => {
  expect(bySide().refusal({ type: 'fight.remove', targetIds: ['foes'] })).toBe(
    'That combatant has left the fight already.',
  );
});
