import { expect, test } from 'vitest';
import { facing } from './testing';

test('summoning can fill a fight and no more', () => {
  const table = facing('wyrm');
  const count = 498 - table.fight.combatants.length;
  table.do({ type: 'fight.add', creature: 'bear', count, initiative: 1 });
  const summon = (count) => ({
    type: 'rules',
    command: {
      type: 'summon',
      actorId: table.id('Isolde'),
      creatureId: 'bear',
      count,
      initiative: 12,
      afterwards: 'stay',
    },
  });
  expect(table.refusal(summon(3))).toBe('A fight can hold 500 combatants at most.');
  table.do(summon(2));
  expect(table.fight.combatants).toHaveLength(500);
});
