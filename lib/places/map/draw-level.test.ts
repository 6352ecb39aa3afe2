import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSite } from '../site';
import { keepPrep } from '../testing/keep';
import { drawLevel } from './draw-level';
import { exitMarksOf } from './exit-marks';
import { box, siteOf, type Sketch } from './testing/plans';
import { wayIdOf } from '../way-id';

function seen(rooms: Record<string, Sketch>, revealed: string[], found: string[] = []) {
  return drawLevel(siteOf(rooms), 'upper', { rooms: new Set(revealed), waysFound: new Set(found) });
}

const outline = box(0, 0, 5, 5);
const east = { outline: box(9, 0, 5, 5) };

test('a passage is whole once both its rooms are revealed', () => {
  const rooms = { a: { outline, exits: [{ toId: 'b' }] }, b: east };
  expect(seen(rooms, ['a'])).toEqual({
    rooms: [{ outline, look: 'plain' }],
    passages: [
      {
        path: [
          [5, 2.5],
          [6.5, 2.5],
        ],
        fadesOut: true,
      },
    ],
    doorways: [{ at: [5, 2.5], outward: [1, 0], type: 'door' }],
  });
  expect(seen(rooms, ['a', 'b']).passages).toEqual([
    {
      path: [
        [5, 2.5],
        [9, 2.5],
      ],
      fadesOut: false,
    },
  ]);
});

test('a stub does not tell how far off the hidden room is, or where its passage bends', () => {
  const plain = seen({ a: { outline, exits: [{ toId: 'b' }] }, b: east }, ['a']);
  const path = [
    [5, 2.5],
    [5.5, 2.5],
    [5.5, 30],
  ];
  expect(
    seen({ a: { outline, exits: [{ toId: 'b' }] }, b: { outline: box(5, 0, 9, 5) } }, ['a']),
  ).toEqual(plain);
  expect(
    seen({ a: { outline, exits: [{ toId: 'b', path }] }, b: { outline: box(3, 30, 5, 5) } }, ['a']),
  ).toEqual(plain);
});

test.each([east, { outline: box(5, 0, 5, 5) }])(
  'locked, stuck, one-way and found doors are plain doors',
  (b) => {
    const plain = seen({ a: { outline, exits: [{ toId: 'b' }] }, b }, ['a', 'b']);
    const exits = [{ toId: 'a', isLocked: true, isStuck: true, isOneWay: true, isSecret: true }];
    expect(
      seen({ a: { outline }, b: { ...b, exits } }, ['b', 'a'], [wayIdOf('b', 'a', '0')]),
    ).toEqual(plain);
  },
);

test('unfound secret exits, and the rooms that only they lead to, change nothing that players see', () => {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const exit = fc.record({
    from: fc.constantFrom(...ids),
    toId: fc.constantFrom(...ids, null),
    type: fc.constantFrom('door', 'opening', 'stairs'),
  });
  const exits = fc.array(exit, { maxLength: 10 });
  const sizes = fc.array(fc.integer({ min: 2, max: 7 }), { minLength: 7, maxLength: 7 });
  const property = fc.property(
    sizes,
    exits,
    exits,
    fc.subarray(ids),
    (size, open, secret, revealed) => {
      const plan = (all: { from: string }[]) =>
        Object.fromEntries(
          ids.map((id, place) => [
            id,
            {
              outline: box(
                (place % 3) * 7,
                Math.floor(place / 3) * 10,
                size[place],
                size[place + 1],
              ),
              exits: all.filter(({ from }) => from === id),
            },
          ]),
        );
      const withSecrets = {
        ...plan([...open, ...secret.map((each) => ({ ...each, isSecret: true }))]),
        closet: { outline: box(0, 7, 21, 3), exits: [{ toId: 'a', isSecret: true }] },
      };
      expect(seen(withSecrets, revealed)).toEqual(seen(plan(open), revealed));
    },
  );
  fc.assert(property, { seed: 1974, numRuns: 60 });
});

test('stairs go down to a later level and up to an earlier one', () => {
  const keep = findSite(keepPrep(), 'keep')!;
  const stairsOn = (levelId: string) =>
    drawLevel(keep, levelId)
      .doorways.map(({ type }) => type)
      .filter((type) => type.startsWith('stairs'));
  expect([stairsOn('ground'), stairsOn('below')]).toEqual([['stairsDown'], ['stairsUp']]);
  expect(exitMarksOf(keep, 'ground').signposts.map(({ title }) => title)).toEqual([
    'Out of Rook Keep',
    'Down to 7. Crypt, Below',
  ]);
});

test("the GM's map marks a secret door in an unbroken wall, and points a one-way door one way", () => {
  const site = siteOf({
    a: { outline },
    b: { ...east, exits: [{ toId: 'a', isSecret: true, isOneWay: true }] },
  });
  expect(drawLevel(site, 'upper')).toMatchObject({ doorways: [], passages: [{ fadesOut: false }] });
  expect(exitMarksOf(site, 'upper').doors).toMatchObject([
    { at: [5, 2.5], heading: [-1, 0], signs: ['secret', 'oneWay'] },
    { at: [9, 2.5], heading: [-1, 0], signs: ['secret', 'oneWay'] },
  ]);
});
