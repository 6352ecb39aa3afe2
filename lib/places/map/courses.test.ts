import fc from 'fast-check';
import { expect, test } from 'vitest';
import { courseOf } from './courses';
import { distanceToWalls, legsOf } from './shapes';
import { box, siteOf, type Sketch } from './testing/plans';

function courses(rooms: Record<string, Sketch>) {
  const site = siteOf(rooms);
  return site.ways.map((way) => courseOf(site, way));
}

const a = { outline: box(0, 0, 5, 5), exits: [{ toId: 'b' }] };

test('rooms that share a wall have a door in the middle square of it', () => {
  expect(courses({ a, b: { outline: box(5, 2, 4, 6) } })).toEqual([
    { from: { at: [5, 3.5], outward: [1, 0] }, to: { at: [5, 3.5], outward: [-1, 0] }, path: [] },
  ]);
});

test('rooms that face each other have a straight corridor, whichever way round they are outlined', () => {
  const outline = box(1, 9, 3, 3);
  expect(courses({ a, b: { outline } })[0].path).toEqual([
    [2.5, 5],
    [2.5, 9],
  ]);
  expect(courses({ a, b: { outline: outline.toReversed() } })).toEqual(
    courses({ a, b: { outline } }),
  );
});

test('rooms that stand corner to corner have a corridor with one bend', () => {
  const [{ path }] = courses({ a, b: { outline: box(9, 9, 5, 5) } });
  expect(path).toHaveLength(3);
  for (const [from, to] of legsOf(path)) expect(from[0] === to[0] || from[1] === to[1]).toBe(true);
});

test('a corridor out of a round room follows the grid', () => {
  const round = [
    [2.5, 9],
    [6.5, 9.5],
    [6.5, 14],
    [-1.5, 14],
    [-1.5, 9.5],
  ];
  const [{ path }] = courses({ a: { ...a, outline: round }, b: { outline: box(0, 0, 5, 5) } });
  expect(path.map(([x]) => x)).toEqual([2.5, 2.5]);
});

test('a corridor goes round a room in its way', () => {
  const between = { outline: box(7, 0, 3, 5), exits: [{ toId: null }] };
  const [{ path }] = courses({ a, b: { outline: box(12, 0, 5, 5) }, c: between });
  expect(path).toHaveLength(4);
  expect(Math.abs(path[1][1] - 2.5)).toBe(4);
});

test("an exit's own path is followed, with its ends carried to the walls", () => {
  const exits = [
    {
      toId: 'b',
      path: [
        [2.5, 0.3],
        [2.5, -3],
        [10.5, -3],
        [10.5, 0],
      ],
    },
  ];
  const [{ from, path }] = courses({ a: { ...a, exits }, b: { outline: box(8, 0, 5, 5) } });
  expect(from).toEqual({ at: [2.5, 0], outward: [0, -1] });
  expect(path).toEqual([
    [2.5, 0],
    [2.5, -3],
    [10.5, -3],
    [10.5, 0],
  ]);
});

test('walls outlined a little apart, or a little across each other, are one wall', () => {
  for (const left of [5.2, 4.8, 4]) {
    expect(courses({ a, b: { outline: box(left, 0.3, 4, 4) } })[0].path).toEqual([]);
  }
});

test('stairs keep off a wall that has a room behind it', () => {
  const [, , , stairs] = courses({
    a: {
      ...a,
      exits: [{ toId: 'b' }, { toId: 'c' }, { toId: 'd' }, { toId: 'e', type: 'stairs' }],
    },
    b: { outline: box(0, -5, 5, 5) },
    c: { outline: box(5, 0, 5, 5) },
    d: { outline: box(0, 5, 5, 5) },
    e: { outline: box(0, 0, 3, 3), level: 'lower' },
  });
  expect(stairs.from).toEqual({ at: [0, 2.5], outward: [-1, 0] });
  expect(stairs.to).not.toBeNull();
});

test('stairs choose deep rock before a wall that faces a near room', () => {
  const [, stairs] = courses({
    a: { ...a, exits: [{ toId: 'b' }, { toId: 'e', type: 'stairs' }] },
    b: { outline: box(0, 9, 5, 5) },
    c: { outline: box(0, -9, 5, 5), exits: [{ toId: null }] },
    d: { outline: box(9, 0, 5, 5), exits: [{ toId: null }] },
    e: { outline: box(0, 0, 3, 3), level: 'lower' },
  });
  expect(stairs.from).toEqual({ at: [0, 2.5], outward: [-1, 0] });
});

test.each([
  ['its own, behind a secret', [], [{ toId: 'a' }], 4],
  ['open, by way of another level', [{ toId: null }], [{ toId: 'cellar', type: 'stairs' }], 4],
  ['secret, with stairs to a dead end', [], [{ toId: 'cellar', type: 'stairs' }], 2],
  ['secret, with a one-way exit out', [], [{ toId: null, isOneWay: true }], 2],
])('a corridor, and a room in its way whose wing is %s', (_, cellarExits, exits, points) => {
  const [{ path }] = courses({
    a: { ...a, exits: [{ toId: 'b' }, { toId: null, isSecret: true }] },
    b: { outline: box(12, 0, 5, 5) },
    c: { outline: box(7, 0, 3, 5), exits },
    cellar: { outline: box(0, 0, 3, 3), level: 'lower', exits: cellarExits },
  });
  expect(path).toHaveLength(points);
});

test('a level is laid out again for a change of shape, and not for one of words', () => {
  const pathWith = (b: Sketch, exit = {}) =>
    courses({ a: { ...a, exits: [{ toId: 'b', ...exit }] }, b })[0].path;
  const first = pathWith({ outline: box(9, 0, 5, 5) });
  expect(pathWith({ outline: box(9, 0, 5, 5), name: 'Den' }, { note: 'Oak' })).toBe(first);
  expect(pathWith({ outline: box(11, 0, 5, 5) }).at(-1)).toEqual([11, 2.5]);
  const path = [
    [5, 0.5],
    [9, 0.5],
  ];
  expect(pathWith({ outline: box(9, 0, 5, 5) }, { path })).toEqual(path);
});

test('a room that is not on the map, or is outlined as a dot, has no doorway', () => {
  for (const outline of [[], box(9, 9, 0, 0)]) {
    expect(courses({ a, b: { outline } })).toEqual([
      { from: expect.anything(), to: null, path: [] },
    ]);
  }
});

const OCTAGON = [
  [2, 0],
  [5, 0],
  [7, 2],
  [7, 5],
  [5, 7],
  [2, 7],
  [0, 5],
  [0, 2],
];
const ELL = [
  [0, 0],
  [3, 0],
  [3, 4],
  [7, 4],
  [7, 7],
  [0, 7],
];
const DIAMOND = [
  [3.5, 0],
  [7, 3.5],
  [3.5, 7],
  [0, 3.5],
];
const shape = fc.constantFrom(box(0, 0, 7, 7), box(0, 0, 4, 3), OCTAGON, ELL, DIAMOND);
const shift = fc.integer({ min: -16, max: 16 });

test('exits of any two shapes lie in their walls, and never on one spot', () => {
  const property = fc.property(shape, shape, shift, shift, (one, other, across, down) => {
    fc.pre(Math.max(Math.abs(across), Math.abs(down)) >= 7);
    const exits = [{ toId: 'b' }, { toId: 'b' }, { toId: null }];
    const site = siteOf({
      a: { outline: one, exits },
      b: { outline: other.map(([x, y]) => [x + across, y + down]), exits: [{ toId: 'a' }] },
    });
    for (const room of site.rooms) {
      const spots = site
        .waysOf(room.id)
        .map((way) => courseOf(site, way)[way.from === room ? 'from' : 'to']!.at);
      for (const at of spots) expect(distanceToWalls(room.outline, at)).toBeLessThan(0.41);
      expect(new Set(spots.map(String)).size).toBe(spots.length);
    }
  });
  fc.assert(property, { seed: 1974, numRuns: 150 });
});
