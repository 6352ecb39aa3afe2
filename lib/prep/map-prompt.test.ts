import { expect, test } from 'vitest';
import { MAP_PROMPT_OPENING } from './campaign';
import { featuresIn, mapPrompt } from './map-prompt';

const YARD = {
  place: 'a cider mill’s yard',
  features: ['a round press', 'stacked barrels', 'a mill race', 'two carts', 'apple trees'],
};

test('a prompt opens as the campaign says, asks for a wide view, and rules out the rest', () => {
  expect(mapPrompt('An ink map.', YARD)).toBe(
    'An ink map. A cider mill’s yard: a round press, stacked barrels, a mill race, two carts, ' +
      'apple trees. Wide view from far overhead, small features, open ground between. ' +
      'No people, grid lines or text.',
  );
});

test('five short features come to about fifty words', () => {
  expect(mapPrompt(MAP_PROMPT_OPENING, YARD).split(' ')).toHaveLength(46);
});

test.each([
  [{ place: 'A ford.', features: ['reeds,', 'a boat.'] }, 'Ink. A ford: reeds, a boat. Wide'],
  [{ place: '', features: ['reeds'] }, 'Ink. Reeds. Wide'],
  [{ place: 'a ford', features: [] }, 'Ink. A ford. Wide'],
  [{ place: '', features: [] }, 'Ink. Wide'],
])('%o leaves no stray punctuation', (map, start) => {
  expect(mapPrompt('Ink', map).slice(0, start.length)).toBe(start);
});

test.each([
  ['reeds\n\n- a long, low barn\n', ['reeds', 'a long, low barn']],
  ['reeds, a boat; a hut.', ['reeds', 'a boat', 'a hut']],
  [' ', []],
])('features typed as %j are told apart', (typed, features) => {
  expect(featuresIn(typed)).toEqual(features);
});
