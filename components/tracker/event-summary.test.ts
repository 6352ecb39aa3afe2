import { expect, test } from 'vitest';
import { plainText, say } from '@/lib/engine/events';
import { summarise } from './event-summary';

const named = (name) => ({ id: name, name });
const linesOf = (...phrases) =>
  summarise(phrases.map((text) => ({ text }))).map(({ text }) => plainText(text));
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

test('a multiattack is told blow by blow, with each attack roll', () => {
  const [wyrm, pim] = [named('Wyrm'), named('Pim')];
  const lines = summarise([
    { text: say`${wyrm} hits ${pim}`, working: ['18 vs AC 14'] },
    { text: say`${pim} takes ${9} piercing`, working: ['1d10 (9)'] },
    { text: say`${wyrm} misses ${pim}`, working: ['7 vs AC 14'] },
  ]);
  expect(lines.map(({ text, working }) => [plainText(text), ...working])).toEqual([
    ['Wyrm hits Pim. Pim takes 9 piercing', '18 vs AC 14'],
    ['Wyrm misses Pim', '7 vs AC 14'],
  ]);
});

test('a spell that ends on several is told once', () => {
  const ends = (name) => say`Bless ends on ${named(name)}`;
  expect(linesOf(ends('Isolde'), ends('Pim'))).toEqual(['Bless ends on Isolde and Pim']);
});
