import { expect, test } from 'vitest';
import { defencesOf, nameWith, sensesOf } from './phrases';

const WEAPONS = 'bludgeoning, piercing, and slashing from nonmagical attacks';

test.each([
  ['cold, fire, and acid', ['cold', 'fire', 'acid']],
  [`cold, fire; ${WEAPONS}`, ['cold', 'fire', WEAPONS]],
  [`poison, ${WEAPONS}`.split(', '), ['poison', WEAPONS]],
  [`${WEAPONS}, cold`, [WEAPONS, 'cold']],
  ['cold, and fire while it is wet', ['cold, and fire while it is wet']],
  ['—', []],
  ['cold, fire.', ['cold', 'fire']],
])('the defences in %j', (value, clauses) => {
  expect(defencesOf(value)).toEqual(clauses);
});

test('a limit is not said twice', () => {
  expect(nameWith('Spit (Recharge 5–6)', ['Recharge 5-6'])).toBe('Spit (Recharge 5–6)');
  expect(nameWith('Spit', ['2/Day', '', 'Costs 2 Actions'])).toBe('Spit (2/Day; Costs 2 Actions)');
});

test('passive Perception is taken out of the senses', () => {
  expect(sensesOf('darkvision 60 ft., Passive Perception 12')).toEqual({
    senses: 'darkvision 60 ft.',
    passivePerception: 12,
  });
});
