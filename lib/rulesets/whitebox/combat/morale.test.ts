import { expect, test } from 'vitest';
import { party } from '../testing';
import { moraleDue } from './morale';

const CHIEF = { id: 'chief', name: 'Chief', morale: 9, isLeader: true };
const due = (table, side = 'foes') => moraleDue(table.fight, side);
const check = (table, roll, side = 'foes') => table.command({ type: 'combat.morale', side, roll });

test('is offered once each for the first death, a leader and half strength', () => {
  const table = party().battle([{ count: 7 }, CHIEF]);
  const dues = ['Orc A', 'Orc B', 'Chief', 'Orc C', 'Orc D'].map((name) => {
    table.damage(name, 9);
    const words = due(table);
    if (words) table.command({ type: 'combat.waiveMorale', side: 'foes' });
    return words;
  });
  expect(dues).toEqual(['the first death', '', 'the fall of Chief', 'half strength', '']);
});

test('waits in a tied round until the slain fall', () => {
  const table = party().battle([{ count: 3 }], { partyRoll: 2, foesRoll: 2 });
  table.damage('Orc A', 9);
  expect(due(table)).toBe('');
  table.rolling(6, 1).next(2);
  expect(due(table)).toBe('the first death');
});

test('is withdrawn if the death is taken back, and never offered to the fearless', () => {
  const table = party().battle([{ count: 3 }]);
  table.damage('Orc A', 9);
  table.set('Orc A', { hp: 1 });
  expect(due(table)).toBe('');

  const dead = party().battle([{ count: 3, morale: null }]);
  dead.damage('Orc A', 9);
  expect(due(dead)).toBe('');
  expect(dead.refuses({ type: 'combat.morale', side: 'foes' })).toMatch(/Nobody/);
});

test.each([
  [7, 'fighting', 'fighting'],
  [8, 'fled', 'fighting'],
  [10, 'fled', 'fled'],
  [12, 'surrendered', 'surrendered'],
])('against scores of 7 and 9, a %i leaves them %s and %s', (roll, orc, chief) => {
  const table = party().battle([{ count: 2 }, CHIEF]);
  check(table, roll);
  expect([table.standing('Orc B'), table.standing('Chief')]).toEqual([orc, chief]);
});

test.each([
  [2, 'surrender'],
  [3, 'flee'],
  [5, 'flee'],
  [6, 'hold'],
  [8, 'hold'],
  [9, 'press on'],
  [11, 'press on'],
  [12, 'attack in a fury'],
])('in bands, on a %i they %s', (roll, words) => {
  const table = party({ rules: { morale: 'bands' } }).battle([{ count: 2 }]);
  check(table, roll);
  expect(table.told).toEqual([`Morale ${roll}: 2 Orcs ${words}`]);
  expect(table.standing('Orc A') === 'fighting').toBe(roll > 5);
});

test('hirelings break against their loyalty, and heroes never do', () => {
  const table = party();
  const companion = { employerId: null, share: 50 };
  table.do({ type: 'hero.add', name: 'Tam', sheet: { maxHp: 3, loyalty: 6 }, companion });
  table.battle().damage('Ila', 10);
  expect(due(table, 'party')).toBe('the first death');
  check(table.rolling(3, 4), null, 'party');
  expect(table.told).toEqual(['Morale 7: Tam (loyalty 6) flees']);
  expect([table.standing('Tam'), table.standing('Brann')]).toEqual(['fled', 'fighting']);
  table.do({ type: 'fight.end' });
  const { heroes } = table.history.find(({ body }) => body.kind === 'fight').body;
  expect(heroes.filter(({ hasFled }) => hasFled)).toMatchObject([{ name: 'Tam' }]);
});

test('players hear only of those whom they can see', () => {
  const table = party().battle([{}, { ...CHIEF, visibility: 'hidden' }]);
  check(table, 11);
  expect(table.fight.publicEvent).toEqual([
    { strong: 'Orc', actorId: table.id('Orc') },
    ' ',
    'flees',
    '.',
  ]);
});

test('a reaction is 2d6', () => {
  const table = party().rolling(4, 5);
  table.command({ type: 'combat.reaction' });
  expect(table.told).toEqual(['Reaction 9: friendly']);
});
