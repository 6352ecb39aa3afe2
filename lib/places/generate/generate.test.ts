import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededDice } from '@/lib/dice';
import { recordSchema } from '@/lib/prep/records';
import { renumbering } from '../edits/room-edits';
import { newSite } from '../edits/site-edits';
import {
  boundsOf,
  contains,
  distanceToWalls,
  legsOf,
  meeting,
  overlap,
  sidesOf,
} from '../map/shapes';
import { farEnd, findSite } from '../site';
import { keepPrep } from '../testing/keep';
import { building } from './building';
import { generatePlan } from './generate-plan';

const USUAL = { rooms: 20, style: 'built', loops: 'some', sections: 1 };

function counter(prefix) {
  let count = 0;
  return () => `${prefix}${(count += 1)}`;
}

function emptySite() {
  const records = newSite('The deeps', counter('site'));
  return findSite(new Map(records.map((record) => [record.id, record])), records[0].id);
}

function generate(options, seed, site = emptySite(), level = site.levels[0], opensOutside = false) {
  const newId = counter('made');
  const plan = generatePlan({ ...USUAL, ...options }, seededDice(seed), newId);
  return building(site, level, plan, opensOutside, newId);
}

function reached(site, start, mayPass) {
  const rooms = new Set([start]);
  for (const room of rooms) {
    for (const way of site.waysOf(room.id))
      if (way.to && mayPass(way)) rooms.add(farEnd(way, room.id));
  }
  return rooms;
}

function pairsNear(items, pointsOf) {
  const bounds = items.map((item) => boundsOf(pointsOf(item)));
  return items.flatMap((one, place) =>
    items
      .filter((_, other) => other > place && overlap(bounds[place], bounds[other]))
      .map((other) => [one, other]),
  );
}

const doCross = (legs, others) =>
  legs.some((leg) => others.some((other) => meeting(...leg, other) !== null));
const middleOf = ([from, to]) => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
const isWithin = (outline, point) =>
  contains(outline, point) && distanceToWalls(outline, point) > 0.01;

function expectWalkable(site, rooms) {
  const [first] = site.rooms;
  expect(site.rooms.map(({ key }) => Number(key))).toEqual(
    Array.from({ length: rooms }, (_, place) => place + 1),
  );
  expect(site.ways.filter(({ to }) => !to).map(({ from }) => from)).toEqual([first]);
  expect(reached(site, first, () => true).size).toBe(rooms);

  const inPlainSight = reached(site, first, ({ exit }) => !exit.isSecret);
  const closets = site.rooms.filter((room) => !inPlainSight.has(room));
  expect(closets.length).toBeLessThanOrEqual(rooms / 12);
  expect(closets.filter(({ id }) => site.waysOf(id).length !== 1)).toEqual([]);
  // A tree has one way fewer than it has rooms.
  const openWays = site.ways.filter(({ to, exit }) => to && !exit.isSecret);
  expect(openWays.length).toBeGreaterThanOrEqual(inPlainSight.size);
  expect(new Set(openWays.map(({ from, to }) => [from.id, to.id].sort().join())).size).toBe(
    openWays.length,
  );

  for (const { id } of site.sections) {
    const inside = site.roomsIn(id);
    const isInside = ({ from, to }) => from.sectionId === id && to.sectionId === id;
    expect(reached(site, inside[0], isInside).size).toBe(inside.length);
  }
}

function expectNothingCrosses(site) {
  const overlapping = pairsNear(site.rooms, ({ outline }) => outline).filter((pair) => {
    const [one, other] = pair.map(({ outline }) => boundsOf(outline));
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    return across > 0 && Math.min(one.bottom, other.bottom) > Math.max(one.top, other.top);
  });
  expect(overlapping).toEqual([]);
  const knotted = site.rooms.filter(({ outline }) => {
    const sides = sidesOf(outline);
    return sides.some((side, place) =>
      doCross([side], sides.slice(place + 2, place === 0 ? -1 : undefined)),
    );
  });
  expect(knotted).toEqual([]);

  const paths = site.ways.map(({ exit }) => exit.path);
  expect(
    pairsNear(paths, (path) => path).filter(([one, other]) => doCross(legsOf(one), legsOf(other))),
  ).toEqual([]);
  const bounds = new Map(site.rooms.map((room) => [room, boundsOf(room.outline)]));
  for (const {
    from,
    to,
    exit: { path },
  } of site.ways) {
    expect(distanceToWalls(from.outline, path[0])).toBeLessThan(0.01);
    if (to) expect(distanceToWalls(to.outline, path.at(-1))).toBeLessThan(0.01);
    const pathBounds = boundsOf(path);
    const entered = site.rooms.filter((room) => {
      if (!overlap(bounds.get(room), pathBounds)) return false;
      const isEnd = room === from || room === to;
      const legs = isEnd ? legsOf(path).slice(1, -1) : legsOf(path);
      return (
        doCross(legs, sidesOf(room.outline)) ||
        legsOf(path).some((leg) => isWithin(room.outline, middleOf(leg)))
      );
    });
    expect(entered).toEqual([]);
  }
}

describe('a generated plan', () => {
  const anyOptions = fc.record({
    rooms: fc.integer({ min: 3, max: 30 }),
    style: fc.constantFrom('built', 'caves'),
    loops: fc.constantFrom('few', 'some', 'many'),
    sections: fc.integer({ min: 1, max: 4 }),
  });

  it('is connected, has a loop, and nothing in it crosses', () => {
    const isSound = (options, seed) => {
      const { site, level, changes } = generate(options, seed);
      expectWalkable(site, options.rooms);
      expectNothingCrosses(site);
      expect(site.sections).toHaveLength(Math.min(options.sections, options.rooms));
      expect(renumbering(site, level, 'walking')).toEqual([]);
      for (const { after } of changes) expect(recordSchema.parse(after)).toEqual(after);
    };
    fc.assert(fc.property(anyOptions, fc.nat(), isSound), { seed: 7, numRuns: 30 });
  }, 60_000);

  it('is as sound at 500 rooms, and has something of everything', () => {
    const { site } = generate({ rooms: 500, sections: 4 }, 1);
    expectWalkable(site, 500);
    expectNothingCrosses(site);
    const exits = site.ways.map(({ exit }) => exit);
    for (const flag of ['isLocked', 'isStuck', 'isSecret']) {
      const share = exits.filter((exit) => exit[flag]).length / exits.length;
      expect(share, flag).toBeGreaterThan(0.02);
      expect(share, flag).toBeLessThan(0.15);
    }
    expect(new Set(exits.map(({ type }) => type))).toEqual(new Set(['door', 'opening']));
    expect(exits.some(({ path }) => path.length === 1)).toBe(true);
    expect(new Set(site.rooms.map(({ look }) => look)).size).toBe(5);
    expect(site.rooms.map(({ outline }) => outline.length)).toEqual(
      expect.arrayContaining([4, 6, 8, 12, 28]),
    );
    expect(new Set(site.rooms.map(({ name }) => name)).size).toBe(500);
  }, 60_000);

  it('has more loops when asked for more', () => {
    const [few, some, many] = ['few', 'some', 'many'].map(
      (loops) => generate({ rooms: 40, loops }, 3).site.ways.length,
    );
    expect(some).toBeGreaterThan(few);
    expect(many).toBeGreaterThan(some);
  });

  it('is the same for the same seed, and another for another', () => {
    expect(generate({}, 1).changes).toEqual(generate({}, 1).changes);
    expect(generate({}, 1).changes).not.toEqual(generate({}, 2).changes);
  });

  it.each([2, 501, NaN])('cannot have %d rooms', (rooms) => {
    expect(() => generate({ rooms }, 1)).toThrow('A plan has 3 to 500 rooms.');
  });
});

describe('building a plan', () => {
  const waysIn = ({ site, level }) =>
    site
      .roomsOn(level.id)[0]
      .exits.filter(({ toId }) => !toId?.startsWith('made'))
      .map(({ type, toId }) => [type, toId]);

  it('leaves a level that has rooms alone, and comes down to a new one by stairs', () => {
    const keep = findSite(keepPrep(), 'keep');
    const built = generate({}, 1, keep);
    expect(built.changes.filter(({ before }) => before)).toEqual([]);
    expect(built.site.levels.map(({ name }) => name)).toEqual(['Ground floor', 'Below', 'Level 3']);
    expect(waysIn(built)).toEqual([['stairs', 'well']]);
    expect(waysIn(generate({}, 1, keep, keep.levels[0], true))).toEqual([
      ['door', null],
      ['stairs', 'well'],
    ]);
  });

  it('fills an empty level, keeps its section’s name, and takes no stairs from a secret room', () => {
    const prep = keepPrep();
    for (const id of ['crypt', 'well']) prep.delete(id);
    const keep = findSite(prep, 'keep');
    const built = generate({ sections: 2 }, 1, keep, keep.levels[1]);
    expect(built.level.id).toBe('below');
    expect(built.site.sections.map(({ name }) => name)).toEqual([
      'The halls',
      'The vaults',
      expect.stringMatching(/ halls$/),
    ]);
    expect(waysIn(built)).toEqual([['stairs', 'chapel']]);
  });

  it('does not draw over a picture', () => {
    const site = emptySite();
    expect(generate({}, 1, site, { ...site.levels[0], imageId: 'scan' }).level.name).toBe(
      'Level 2',
    );
  });
});
