import { expect, test } from 'vitest';
import { skirmish } from '../testing';

/** On the Ogre's turn in round 1, Pim is dazed for this long. */
function dazed(duration) {
  const table = skirmish();
  table.next();
  const whoseId = duration.whose && table.id(duration.whose);
  table.afflict('Pim', 'dazed', { duration: { ...duration, whoseId } });
  return table;
}

/** The first turn on which it is gone. */
function endsAt(table) {
  while (table.conditions('Pim').includes('Dazed') && table.fight.round < 6) table.next();
  return table.turn;
}

const until = (edge, whose) => ({ kind: 'nextTurn', edge, whose });
const rounds = (count) => ({ kind: 'rounds', rounds: count });

test.each([
  [{ kind: 'untilRemoved' }, 'Pim, round 6'],
  [{ kind: 'thisTurn' }, 'Isolde, round 1'],
  [rounds(1), 'Ogre, round 2'],
  [rounds(3), 'Ogre, round 4'],
  [until('start', 'Isolde'), 'Isolde, round 1'],
  [until('end', 'Isolde'), 'Rat, round 1'],
  [until('end', 'Pim'), 'Ogre, round 2'],
  [until('start', 'Ogre'), 'Ogre, round 2'],
  [until('end', 'Ogre'), 'Isolde, round 2'],
])('a condition that lasts %o is gone by %s', (duration, turn) => {
  expect(endsAt(dazed(duration))).toBe(turn);
});

const ANCHORED = [
  [rounds(1), 'Ogre', 'Isolde, round 2'],
  [{ kind: 'thisTurn' }, 'Ogre', 'Isolde, round 1'],
  [until('start', 'Ogre'), 'Ogre', 'Isolde, round 2'],
  [until('end', 'Ogre'), 'Ogre', 'Isolde, round 2'],
  [until('start', 'Rat'), 'Rat', 'Pim, round 2'],
  [until('end', 'Rat'), 'Rat', 'Pim, round 2'],
];

test.each(ANCHORED)('%o still ends on time when the %s leaves', (duration, anchor, turn) => {
  const table = dazed(duration);
  table.remove(anchor);
  expect(endsAt(table)).toBe(turn);
});

test.each(ANCHORED)('%o still ends on time when the %s dies', (duration, anchor, turn) => {
  const table = dazed(duration);
  table.damage(anchor, 99);
  expect(endsAt(table)).toBe(turn);
});

test('it ends on time when one after another leaves', () => {
  const table = dazed(rounds(1));
  table.remove('Ogre');
  table.remove('Isolde');
  expect(endsAt(table)).toBe('Rat, round 2');
});

test('each of a selection counts down once a round', () => {
  const table = skirmish();
  const targetIds = table.ids('Pim', 'Rat');
  table.do({ type: 'condition.add', targetIds, name: 'Dazed', duration: rounds(2) });
  expect([endsAt(table), table.conditions('Rat')]).toEqual(['Pim, round 3', []]);
});

test('gaining it again starts its time afresh', () => {
  const table = dazed(rounds(1));
  table.next(2);
  table.afflict('Pim', 'DAZED', { duration: rounds(1) });
  expect(table.conditions('Pim')).toHaveLength(1);
  expect(table.actor('Pim').vitals.conditions[0].countdown.anchor).toBe(table.id('Rat'));
});

test('the end of the fight ends what it was timing, and nothing else', () => {
  const table = dazed(rounds(9));
  table.afflict('Pim', 'Cursed');
  table.do({ type: 'fight.end' });
  expect(table.conditions('Pim')).toEqual(['Cursed']);
});
