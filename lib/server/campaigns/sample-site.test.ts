import { expect, test } from 'vitest';
import { overlapsAmong } from '@/lib/places/draw/overlaps';
import { PARTS, partsOf } from '@/lib/places/key/parts';
import { roomsBeyond, stepsTo } from '@/lib/places/paths';
import { roundOf } from '@/lib/places/patrol';
import { findSite, partsOfSite } from '@/lib/places/site';
import { linkedIds, placedIds } from '@/lib/prep/markdown';
import { outlooksFor } from '@/lib/prep/outlook';
import { MOBILITIES } from '@/lib/prep/records/group';
import { ROOM_LOOKS } from '@/lib/prep/records/room';
import { referencesOf } from '@/lib/prep/references';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { findCreature } from './read-creatures';
import { readSample } from './samples';

const sample = readSample('the-honey-debt');
const prep = new Map(sample.records.map((record) => [record.id, record]));
const site = findSite(prep, 'cider-works');
const creatureOf = (id) => findCreature(sample, prep, id);
const posts = site.groups.flatMap((group) => [group, group.second ?? []].flat());

/** The site as a party finds it that never gets through these exits. */
function without(isShut) {
  const rooms = site.rooms.map((room) => ({
    ...room,
    exits: room.exits.filter((exit) => !isShut(exit)),
  }));
  return findSite(new Map([...prep, ...rooms.map((room) => [room.id, room])]), site.record.id);
}

test('the cider works is linked from tonight’s one-sheet, and two facts can be learned there', () => {
  expect(linkedIds(prep.get('bees-one-sheet').markdown)).toContain(site.record.id);
  const taught = sample.records.filter(({ routes }) =>
    routes?.some(({ viaId }) => site.room(viaId)),
  );
  expect(taught.map(({ id }) => id).toSorted()).toEqual([
    'eighty-four-households',
    'lime-is-hollow',
  ]);
});

test('it has a dozen rooms on two levels, and refers to nothing that is missing', () => {
  expect(site.levels.map(({ id }) => site.roomsOn(id).length)).toEqual([9, 3]);
  const referred = [site.record, ...partsOfSite(prep, site.record.id)].flatMap(referencesOf);
  expect(referred).toEqual(expect.arrayContaining(['kiln', 'wax-moth', 'hesters-doorbell']));
  expect(referred.filter((id) => !prep.has(id) && !creatureOf(id))).toEqual([]);
  expect(site.ways).toHaveLength(site.rooms.flatMap(({ exits }) => exits).length);
});

test('it shows every look, every sort of exit and every way of getting about', () => {
  const exits = site.ways.map(({ exit }) => exit);
  expect(new Set(site.rooms.map(({ look }) => look))).toEqual(new Set(ROOM_LOOKS));
  expect(new Set(exits.map(({ type }) => type))).toEqual(new Set(['opening', 'door', 'stairs']));
  for (const flag of ['isLocked', 'isStuck', 'isSecret', 'isOneWay']) {
    expect(
      exits.map((exit) => exit[flag]),
      flag,
    ).toContain(true);
  }
  expect(new Set(site.groups.map(({ mobility }) => mobility))).toEqual(new Set(MOBILITIES));
});

test('every room can be reached from the gate and left again, with no secret door found', () => {
  const gates = site.ways.filter(({ to, exit }) => !to && !exit.isOneWay);
  expect(gates.map(({ from }) => from.id)).toEqual(['cart-yard']);
  const plain = without(({ isSecret }) => isSecret);
  for (const { id } of site.rooms) expect(stepsTo(plain, id, 'walker').size, id).toBe(12);
});

test('it is all loops, so that no one exit is the only way to a room', () => {
  for (const way of site.ways) {
    const rest = without((exit) => exit === way.exit);
    expect(stepsTo(rest, 'cart-yard', 'walker').size, way.id).toBe(12);
  }
});

test.each(site.levels)('the rooms of $name are drawn in whole squares, and apart', ({ id }) => {
  const rooms = site.roomsOn(id);
  expect(rooms.flatMap(({ outline }) => outline.flat()).every(Number.isInteger)).toBe(true);
  expect(rooms.filter(({ outline }) => outline.length === 0)).toEqual([]);
  expect(overlapsAmong(rooms)).toEqual([]);
});

test('each patrol can walk its round, an exit at a time', () => {
  const rounds = posts
    .filter(({ mobility }) => mobility === 'patrol')
    .map((post) => roundOf(site, post));
  expect(rounds.map((round) => round.map((id) => site.room(id).key).join(' '))).toEqual([
    '5 6 4 1',
    '4 1 2 1 5 1',
  ]);
  for (const round of rounds) {
    for (const [place, id] of round.entries()) {
      expect(roomsBeyond(site, id)).toContain(round[(place + 1) % round.length]);
    }
  }
});

test('each room has a box and features, and its checks fire by themselves', () => {
  for (const room of site.rooms) {
    const names = partsOf(room).map(({ name }) => name);
    expect(names, room.name).toEqual(expect.arrayContaining([PARTS.box, PARTS.features]));
    expect(Object.values(PARTS), room.name).toEqual(expect.arrayContaining(names));
  }
  const checks = site.rooms
    .flatMap(({ markdown }) => placedIds(markdown))
    .map((id) => prep.get(id))
    .filter(({ kind }) => kind === 'check');
  expect(checks).toHaveLength(8);
  expect(checks.filter(({ passive }) => passive === null)).toEqual([]);
});

// The night has two planned fights already, and a noise brings several groups together.
test('no group is more than a light fight for three to five heroes', () => {
  const sheets = sample.state.party.heroes.map(({ sheet }) => sheet);
  const ratings = site.groups.map(({ name, members }) => [
    name,
    outlooksFor({ roster: members, waves: [] }, ruleSetOf(sample), sheets, creatureOf)
      .map(({ rating }) => rating.label)
      .join(' '),
  ]);
  expect(Object.fromEntries(ratings)).toEqual({
    Inspectors: 'Easy Easy Easy',
    Mother: 'Medium Easy Easy',
    Moths: 'Trivial Easy Easy',
    Proprietor: 'Trivial Trivial Trivial',
    Pulpers: 'Easy Easy Trivial',
    Valuers: 'Trivial Trivial Trivial',
  });
});
