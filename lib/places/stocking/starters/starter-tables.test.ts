import { describe, expect, test } from 'vitest';
import { diceRange, findDice, seededDice } from '@/lib/dice';
import { NO_DENIZENS } from '@/lib/engine/denizens';
import { randomTableSchema } from '@/lib/prep/records/random-table';
import { rateEncounter } from '@/lib/rulesets/fifth/difficulty';
import { problemsOf } from '../../tables/problems';
import { rollTable, textOf } from '../../tables/roll-table';
import { adviceOn } from '../table-advice';
import { TAG_NAMES } from '../tags';
import { fairBands } from './bands';
import { starterTables } from './starter-tables';
import { now, once, orderOf, SUPPLIES } from './testing/supplies';
import { GENERAL, TEXTS } from './texts';

const EVERY_TAG = [
  ...TAG_NAMES.purpose.map((name) => once(name)),
  ...TAG_NAMES.nature.map((name) => now(name)),
];
const DEPTHS = [1, 3, 6, 10, 15];

const deal = (fields) => starterTables(orderOf(fields));
const facesOf = (rows) => rows.reduce((sum, { from, to }) => sum + to - from + 1, 0);
const idsIn = ({ rows }) => rows.flatMap((row) => row.creatures.map((line) => line.creatureId));
const textsIn = ({ rows }) => rows.map(({ text }) => text);

function expectSound(tables) {
  const findTable = (id) => Object.values(tables).find((table) => table.id === id);
  const dice = seededDice(1);
  for (const table of Object.values(tables)) {
    randomTableSchema.parse(table);
    expect(problemsOf(table, findTable)).toEqual([]);
    const roll = rollTable(table, findTable, dice);
    expect(roll.problem).toBeNull();
    expect(findDice(textOf(roll))).toEqual([]);
    expect(textsIn(table).filter((text) => !/^[^{}]+$/.test(text))).toEqual([]);
  }
  expect(tables.monsters.dice).toBe('d10');
  expect(tables.dressing.dice).toBe('d20');
  expect(tables.dressing.rows[0]).toMatchObject({ from: 1, to: 10, text: 'Nothing' });
  expect(new Set(textsIn(tables.dressing)).size).toBe(11);
}

describe.each(Object.keys(SUPPLIES))('under %s', (ruleSet) => {
  test.each(DEPTHS)('every tag gives sound tables of its own at depth %i', (depth) => {
    for (const [seed, tag] of EVERY_TAG.entries()) {
      const tables = deal({ ruleSet, depth, seed, tags: [tag] });
      const { monsters, dressing, wandering } = tables;
      expectSound(tables);
      expect([adviceOn(monsters, 'monsters'), adviceOn(dressing, 'dressing')]).toEqual([
        null,
        null,
      ]);
      expect(monsters.rows.length, tag.name).toBeGreaterThanOrEqual(6);
      expect(monsters.rows.filter(({ creatures }) => creatures.length === 0)).toEqual([]);

      const suiting = SUPPLIES[ruleSet].denizens.list
        .filter(({ nature, purpose }) => [...nature, ...purpose].includes(tag.name))
        .map(({ text }) => text);
      const own = monsters.rows.filter(({ text }) => suiting.includes(text));
      expect(facesOf(own), tag.name).toBeGreaterThanOrEqual(6);
      expect(textsIn(dressing).filter((text) => GENERAL.dressing.either.includes(text))).toEqual(
        [],
      );

      const events = wandering.rows.filter(({ creatures }) => creatures.length === 0);
      expect(events.length).toBeGreaterThanOrEqual(6);
      expect(idsIn(wandering).length).toBeGreaterThanOrEqual(3);
      expect(idsIn(monsters)).toEqual(expect.arrayContaining(idsIn(wandering)));
    }
  });

  test.each([[[]], [[now('Clockwork'), once('Bakery')]]])('tags %j get general lines', (tags) => {
    for (const depth of [...DEPTHS, 30]) {
      const tables = deal({ ruleSet, tags, depth });
      expectSound(tables);
      expect(idsIn(tables.monsters).length).toBeGreaterThanOrEqual(6);
      expect(GENERAL.dressing.either).toEqual(
        expect.arrayContaining(textsIn(tables.dressing).slice(1)),
      );
    }
  });

  test('the same seed deals the same tables, and another seed others', () => {
    const dealt = (seed) => deal({ ruleSet, seed, tags: [once('Mines'), now('Cult')] });
    expect(dealt(7)).toEqual(dealt(7));
    expect(dealt(7)).not.toEqual(dealt(8));
  });
});

test('a 5e room is from Easy to Hard for four heroes whose level is the depth', () => {
  const byId = new Map(SUPPLIES.fifth.creatures.map((each) => [each.id, each]));
  const ratings = new Set();
  for (let depth = 1; depth <= 20; depth++) {
    for (const { stats } of fairBands(orderOf({ depth }))) {
      const { creatureId, leader } = stats.denizen;
      for (const end of ['min', 'max']) {
        const band = Array(diceRange(stats.numbers.atHome)[end]).fill(creatureId);
        const foes = [...band, ...(leader ? [leader.creatureId] : [])].map((id) => byId.get(id));
        ratings.add(rateEncounter(Array(4).fill(depth), foes).rating);
      }
    }
  }
  expect(ratings).toEqual(new Set(['easy', 'medium', 'hard']));
});

test.each([
  [1, 1],
  [2, 2],
  [4, 3],
  [5, 4],
])('Oddwater’s depth %i goes as far as book %i', (depth, book) => {
  const ruleSet = 'oddwater';
  const ids = fairBands(orderOf({ ruleSet, depth })).map(({ stats }) => stats.denizen.creatureId);
  const met = SUPPLIES.oddwater.creatures.filter(({ id }) => ids.includes(id));
  expect(Math.max(...met.map(({ rankValue }) => rankValue))).toBe(book);
});

test.each(['Divine', 'Religion'])('%s uses the name typed, or else its own', (name) => {
  const written = (detail) => JSON.stringify(deal({ tags: [now(name, detail)] }));
  expect(written('Old $& Brine')).toContain('Old $& Brine');
  expect(written('Old $& Brine')).not.toContain(TEXTS[name].unnamed);
  expect(written('')).toContain(TEXTS[name].unnamed);
});

describe('the kinds typed beside Monsters', () => {
  const dealKinds = (kinds, fields = {}) => deal({ tags: [now('Monsters', kinds)], ...fields });

  test.each([
    ['fifth', 1, 'Goblins and giant spiders', ['giant-spider', 'goblin']],
    ['fifth', 1, 'wolves', ['dire-wolf', 'wolf']],
    ['fifth', 1, 'demons', ['dretch', 'quasit']],
    ['fifth', 1, 'lizard men', ['lizardfolk']],
    ['fifth', 2, 'giants', ['ogre']],
    ['oddwater', 4, 'snakes; a troll', ['buried-serpent', 'troll']],
  ])('%s, depth %i: “%s” take nine faces', (ruleSet, depth, kinds, ids) => {
    const rows = dealKinds(kinds, { ruleSet, depth }).monsters.rows.filter(({ to }) => to <= 9);
    expect(idsIn({ rows }).sort()).toEqual(ids);
    expect(facesOf(rows)).toBe(9);
  });

  test('beasts are those that live underground', () => {
    const listed = SUPPLIES.fifth.denizens.list.map(({ creatureId }) => creatureId);
    const ids = idsIn(dealKinds('beasts', { depth: 5 }).monsters);
    expect(listed).toEqual(expect.arrayContaining(ids));
  });

  test('a kind that the library lacks stays as words', () => {
    const tables = dealKinds('snarks');
    expectSound(tables);
    expect(tables.monsters.rows[0]).toMatchObject({ to: 9, text: 'Snarks', creatures: [] });
  });

  test('one that is too strong comes alone and with a warning, at home or wandering', () => {
    const { monsters, wandering } = dealKinds('liches');
    for (const { rows } of [monsters, wandering]) {
      expect(rows[0].creatures).toMatchObject([{ creatureId: 'lich', count: '1' }]);
      expect(rows[0].text).toContain('Too strong for this depth');
    }
  });
});

test('a special monster is on no table', () => {
  const order = { tags: [now('Monsters', 'goblins, orcs')] };
  expect(idsIn(deal(order).monsters)).toContain('goblin');
  const tables = deal({ ...order, barredIds: new Set(['goblin']) });
  expect(Object.values(tables).flatMap(idsIn)).not.toContain('goblin');
});

test('a rule set with no denizens gets monsters in words', () => {
  for (const tag of EVERY_TAG) {
    const tables = deal({ tags: [tag], denizens: NO_DENIZENS });
    expectSound(tables);
    expect(tables.monsters.rows).toHaveLength(10);
  }
});
