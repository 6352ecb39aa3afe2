import { expect, test } from 'vitest';
import { plainText, say } from '@/lib/engine/events';
import { summarise } from './event-summary';

const named = (name) => ({ id: name, name });
const linesOf = (...phrases) => summarise(phrases.map((text) => ({ text }))).map(plainText);
const burnt = (name, damage) => [
  say`${named(name)} ${damage === 28 ? 'fails' : 'saves'}`,
  say`${named(name)} takes ${damage} fire`,
];

test('those who fare alike share a line', () => {
  expect(
    linesOf(
      say`${named('Marrow')} casts Fireball`,
      ...burnt('Kobold A', 28),
      ...burnt('Kobold B', 14),
      ...burnt('Kobold C', 28),
      ...burnt('Ogre', 28),
      ...burnt('Wolf A', 28),
      ...burnt('Wolf B', 28),
    ),
  ).toEqual([
    'Marrow casts Fireball',
    'Kobold A, C, Ogre, Wolf A and B: each fails, takes 28 fire',
    'Kobold B saves, takes 14 fire',
  ]);
});

test('what has no subject keeps a line of its own', () => {
  const pim = named('Pim');
  expect(linesOf(say`Sleep reaches ${20} HP`, say`${pim} wakes`, say`${pim}'s turn`)).toEqual([
    'Sleep reaches 20 HP',
    'Pim wakes',
    "Pim's turn",
  ]);
});
