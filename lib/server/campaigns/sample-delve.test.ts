import { expect, test } from 'vitest';
import { untouchedSite } from '@/lib/engine/state/site';
import { overlapsAmong } from '@/lib/places/draw/overlaps';
import { PARTS, partsOf } from '@/lib/places/key/parts';
import { roomsBeyond, stepsTo } from '@/lib/places/paths';
import { roundOf } from '@/lib/places/patrol';
import { findSite } from '@/lib/places/site';
import { reviewOf } from '@/lib/places/stocking/preview/review';
import { linkedIds } from '@/lib/prep/markdown';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { burdensOf } from '@/lib/rulesets/whitebox/gear/burden';
import { ourGear } from '@/lib/rulesets/whitebox/gear/catalogue';
import { OUR_HOUSE } from '@/lib/rulesets/whitebox/house';
import { findCreature } from './read-creatures';
import { readSample } from './samples';

const sample = readSample('the-siege-goes-on');
const prep = new Map(sample.records.map((record) => [record.id, record]));
const site = findSite(prep, 'undermine');
const review = reviewOf(site, site.levels[0], untouchedSite('undermine'));

/** The site as a party finds it that never gets through these exits. */
function without(isShut) {
  const rooms = site.rooms.map((room) => ({
    ...room,
    exits: room.exits.filter((exit) => !isShut(exit)),
  }));
  return findSite(new Map([...prep, ...rooms.map((room) => [room.id, room])]), 'undermine');
}

test('the one-sheet leads to the site, and to its first room', () => {
  expect(linkedIds(prep.get('market-one-sheet').markdown)).toEqual(
    expect.arrayContaining(['undermine', 'sap-head']),
  );
});

test('its rooms are drawn apart, and each has a box and features', () => {
  expect(overlapsAmong(site.rooms)).toEqual([]);
  for (const room of site.rooms) {
    const names = partsOf(room).map(({ name }) => name);
    expect(names, room.name).toEqual(expect.arrayContaining([PARTS.box, PARTS.features]));
  }
});

test('every room can be reached and left with no secret door found', () => {
  const plain = without(({ isSecret }) => isSecret);
  for (const { id } of site.rooms) expect(stepsTo(plain, id, 'walker').size, id).toBe(26);
});

test('no one exit is the only way to a room', () => {
  for (const way of site.ways) {
    const rest = without((exit) => exit === way.exit);
    expect(stepsTo(rest, 'sap-head', 'walker').size, way.id).toBe(26);
  }
});

test('each patrol can walk its round, an exit at a time', () => {
  const patrols = site.groups.filter(({ mobility }) => mobility === 'patrol');
  expect(patrols).toHaveLength(2);
  for (const round of patrols.map((patrol) => roundOf(site, patrol))) {
    for (const [place, id] of round.entries()) {
      expect(roomsBeyond(site, id)).toContain(round[(place + 1) % round.length]);
    }
  }
});

test('each section has empty rooms, ways in, and a Treasure to spare', () => {
  expect(
    review.map(({ section, placed, left, waysNote }) => [section.name, placed, left, waysNote]),
  ).toEqual([
    ['The Sutlery', 1500, 500, null],
    ['The Sap', 2500, 500, null],
    ['The Countermine', 3500, 500, null],
    ['The Sump', 2500, 500, null],
  ]);
  for (const { emptyRooms } of review) expect(emptyRooms).not.toHaveLength(0);
});

test('the level and its sections keep their tags, though Obsidian has a field of that name', () => {
  expect(review.map(({ tags }) => tags.map(({ name }) => name).join(' '))).toEqual([
    'Mines Bandits',
    'Mines Monsters Nest',
    'Mines Fortress Tomb',
    'Mines Caverns Monsters',
  ]);
});

test.each(site.sections)('the tables of $name have a row for each face', (section) => {
  for (const id of [section.monstersId, section.dressingId, section.wanderingId]) {
    const { dice, rows } = prep.get(id);
    expect([...rows.map(({ from }) => from - 1), Number(dice.slice(1))], id).toEqual([
      0,
      ...rows.map(({ to }) => to),
    ]);
    for (const { creatureId } of rows.flatMap(({ creatures }) => creatures)) {
      expect(findCreature(sample, prep, creatureId), creatureId).toBeDefined();
    }
  }
});

test('the party holds only listed gear, and the dwarf alone is slowed by it', () => {
  const items = sample.state.party.holdings.filter(({ kind }) => kind === 'item');
  expect(items.filter(({ item }) => ourGear(item)?.name !== item)).toEqual([]);
  const table = { state: sample.state, rules: ruleSetOf(sample) };
  const slowed = burdensOf(table, OUR_HOUSE.coinsPerWeight).filter(({ move }) => move < 12);
  expect(slowed.map(({ hero, move }) => [hero.name, move])).toEqual([['Dunstan Flint', 9]]);
});
