import { expect, test } from 'vitest';
import { newBox, writeBox } from './markdown';
import { addToScene, boxesOfScene, hasText } from './scene-edits';

const box = (id) => writeBox(newBox(id, 'Words.'));
const prepOf = (markdown) => ({
  prepRead: { kind: 'page', id: 'read', role: 'prep-read', markdown },
  records: new Map(['mill', 'race', 'loft'].map((id) => [id, { kind: 'scene', id, name: id }])),
});
const PREP = prepOf(
  `## Purpose\n\n${box('a')}\n\n## Scenes\n\n![[mill]]\n\n![[race]]\n\n${box('b')}\n\n## Developments\n\n${box('c')}\n`,
);
const numbers = (prep, id) => boxesOfScene(prep, id).map(({ box, number }) => [box.id, number]);

test('a scene has the read-alouds under it, by their numbers in the whole page', () => {
  expect([numbers(PREP, 'mill'), numbers(PREP, 'race')]).toEqual([[], [['b', 2]]]);
  expect([hasText(PREP, 'mill'), hasText(PREP, 'race')]).toEqual([false, true]);
});

test.each([
  ['mill', 2],
  ['loft', 3],
])('a read-aloud is added to the %s, on the page or not', (id, number) => {
  const { after } = addToScene(PREP, id, box('new'));
  expect(numbers(prepOf(after.markdown), id)).toEqual([['new', number]]);
});
