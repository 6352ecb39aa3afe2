import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { inventPeople } from './invent-people';
import { TONGUES } from './name-lists';
import { MANNERS, TELLS } from './trait-lists';

const namesFor = (seed, taken = []) =>
  inventPeople(seededDice(seed), taken).map(({ name }) => name);

test('five people share no tongue, manner or tell', () => {
  const people = inventPeople(seededDice(1), []);
  const tongueOf = ({ name }) => TONGUES.find(({ given }) => given.includes(name.split(' ')[0]));
  for (const trait of [tongueOf, ({ manner }) => manner, ({ tell }) => tell]) {
    expect(new Set(people.map(trait).filter(Boolean)).size).toBe(5);
  }
});

test('the same dice give the same five, and other dice give others', () => {
  expect(namesFor(1)).toEqual(namesFor(1));
  expect(namesFor(2)).not.toEqual(namesFor(1));
});

test('half a name in use is avoided, whatever its case, and the other four stay', () => {
  const [first, ...rest] = namesFor(3);
  const [given] = first.split(' ');
  const [instead, ...same] = namesFor(3, [`Old ${given.toUpperCase()}`]);
  expect(instead.split(' ')[0]).not.toBe(given);
  expect(same).toEqual(rest);
});

test('when every given name is in use, a whole name still never repeats', () => {
  const everyGiven = TONGUES.flatMap(({ given }) => given);
  const offered = namesFor(4, everyGiven);
  const next = namesFor(4, [...everyGiven, ...offered]);
  expect(new Set([...offered, ...next]).size).toBe(10);
});

test('no word is listed twice, and each trait fits the command bar', () => {
  const words = [...TONGUES.flatMap(({ given, family }) => [...given, ...family]), MANNERS, TELLS];
  expect(words.flat().filter((word, place, all) => all.indexOf(word) !== place)).toEqual([]);
  expect(MANNERS.filter(({ length }) => length < 3 || length > 11)).toEqual([]);
  expect(TELLS.filter(({ length }) => length < 3 || length > 30)).toEqual([]);
});
