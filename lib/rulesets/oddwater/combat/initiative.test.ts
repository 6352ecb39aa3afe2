import { expect, test } from 'vitest';
import { company, creature } from '../testing';

const initiatives = (table) => table.order.map((name) => table.actor(name).combatant.initiative);

test('each side rolls 2d6, and the higher adds the difference to its members', () => {
  const table = company()
    .rolling(1, 2, 4, 3)
    .battle([{ initiative: 2 }], { partyRoll: null, foesRoll: null });
  expect(table.told).toContain('The Company rolls 3 and the foes 7: +4 Initiative for the foes');
  expect(table.order).toEqual(['Toad', 'Maud', 'Finch']);
  expect(initiatives(table)).toEqual([6, 5, 3]);
});

test('a tie adds nothing', () => {
  expect(
    initiatives(company().battle([{ initiative: 4 }], { partyRoll: 12, foesRoll: 12 })),
  ).toEqual([5, 4, 3]);
});

test('ties go to the higher base Initiative, then to heroes, then by the roster', () => {
  const foes = [
    { id: 'eel', name: 'Eel', initiative: 3 },
    { id: 'newt', name: 'Newt', initiative: 3 },
    { id: 'pike', name: 'Pike', initiative: 7 },
  ];
  expect(company().battle(foes).order).toEqual(['Pike', 'Maud', 'Finch', 'Eel', 'Newt']);
  // With +2, Maud is level with the pike at 7, and has the lower base.
  expect(company().battle(foes, { partyRoll: 9 }).order.slice(0, 2)).toEqual(['Pike', 'Maud']);
});

test("a late arrival has its side's bonus, and nothing is rolled again in later rounds", () => {
  const table = company().battle([{}], { foesRoll: 10 });
  table.next(3);
  table.bestiary.eel = creature({ id: 'eel', name: 'Eel', initiative: 1 });
  table.add('eel', null);
  expect(table.order).toEqual(['Maud', 'Eel', 'Finch', 'Toad']);
  expect(initiatives(table)).toEqual([5, 4, 3, 3]);
});

test('an initiative typed while setting up stands when the battle begins', () => {
  const table = company();
  table.bestiary.toad = creature();
  table.add('toad', 30);
  table.add({ name: 'Eel', hp: 1, ac: 1 }, null);
  table.set('Eel', { initiative: 4 });
  table.do({ type: 'fight.start', terms: { partyRoll: 7, foesRoll: 9 } });
  expect(initiatives(table)).toEqual([30, 5, 4, 3]);
});

test('a typed roll must be one that 2d6 can show', () => {
  expect(company().refusal({ type: 'fight.start', terms: { partyRoll: 13 } })).toBe(
    'A 2d6 roll must be a whole number from 2 to 12.',
  );
});
