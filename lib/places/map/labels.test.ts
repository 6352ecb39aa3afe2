import { expect, test } from 'vitest';
import { labelsOf, wrapped } from './labels';
import { box, siteOf } from './testing/plans';

test('names come with zoom, and keys that would overlap give way', () => {
  const { rooms } = siteOf({ a: { outline: box(0, 0, 4, 4) }, b: { outline: box(4, 0, 4, 4) } });
  const linesAt = (scale: number) => labelsOf(rooms, scale).map(({ lines }) => lines);
  expect(linesAt(30)).toEqual([['Room a'], ['Room b']]);
  expect(linesAt(8)).toEqual([[], []]);
  expect(linesAt(3)).toEqual([[]]);
});

test('from far off only a few keys are shown, so that the plan is not buried', () => {
  const row = [0, 1, 2, 3].map((place) => [`r${place}`, { outline: box(place * 10, 0, 4, 4) }]);
  const { rooms } = siteOf(Object.fromEntries(row));
  expect(labelsOf(rooms, 5)).toHaveLength(4);
  expect(labelsOf(rooms, 3).map(({ room }) => room.key)).toEqual(['r0', 'r3']);
});

test('a name is wrapped between words or left out', () => {
  expect(wrapped('Hall of the Bees', 8, 2)).toEqual(['Hall of', 'the Bees']);
  expect(wrapped('Hall of the Bees', 8, 1)).toEqual([]);
  expect(wrapped('Antechamber', 8, 2)).toEqual([]);
});
