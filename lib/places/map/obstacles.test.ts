import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexObstacles } from './obstacles';
import { overlap, rectangle } from './shapes';
import { shellOf } from './walls';

const place = fc.integer({ min: -50, max: 50 });
const size = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant(5000));
const bounds = fc
  .tuple(place, place, size, size)
  .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }));

test('the index finds just what a look at every room would', () => {
  const property = fc.property(fc.array(bounds), bounds, (rooms, sought) => {
    const all = rooms.map((room, at) => ({ shell: shellOf(rectangle(room))!, wing: `${at}` }));
    const names = (found) => found.map(({ wing }) => wing).sort();
    expect(names(indexObstacles(all)(sought))).toEqual(
      names(all.filter(({ shell }) => overlap(shell.bounds, sought))),
    );
  });
  fc.assert(property, { seed: 1974, numRuns: 100 });
});
