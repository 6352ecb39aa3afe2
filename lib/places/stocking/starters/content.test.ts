import { describe, expect, test } from 'vitest';
import { diceProblem, findDice } from '@/lib/dice';
import { TAG_NAMES } from '../tags';
import { SUPPLIES } from './testing/supplies';
import { starterTextSchema } from './text-schema';
import { GENERAL, TEXTS } from './texts';

const TAGS = [...new Set([...TAG_NAMES.purpose, ...TAG_NAMES.nature])];
const FILES = [...TAGS.map((tag) => [tag, TEXTS[tag]]), ['No tag', GENERAL]];

const linesIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value).flatMap(linesIn);

describe.each(FILES)('%s', (_, text) => {
  test('has text of the right shape, whose dice roll and whose only blank is a name', () => {
    starterTextSchema.parse(text);
    for (const line of linesIn(text)) {
      const dice = findDice(line).map(({ notation }) => notation);
      expect(dice, line).toEqual(line.match(/\b\d*d\d+(?:\+\d+)?/g) ?? []);
      expect(dice.filter(diceProblem), line).toEqual([]);
      expect(text.unnamed ? line.replaceAll('{name}', '') : line).not.toMatch(/[{}]/);
    }
  });

  test('has dressing for a whole table, none of it valuable', () => {
    expect(text.dressing.either.length).toBeGreaterThanOrEqual(10);
    const valuable = /\b([cseg]p|gold|silver|gems?|jewel\w*|pearls?|rub(y|ies)|diamonds?)\b/i;
    expect(linesIn(text.dressing).filter((line) => valuable.test(line))).toEqual([]);
  });
});

test('no line is in two places', () => {
  const lines = FILES.flatMap(([, text]) => linesIn(text));
  expect(lines.filter((line, place) => lines.indexOf(line) !== place)).toEqual([]);
});

describe.each(Object.entries(SUPPLIES))('denizens of %s', (_, { denizens, creatures }) => {
  const byId = new Map(creatures.map((each) => [each.id, each]));

  test('are in the library, and suit tags that exist', () => {
    const ids = denizens.list.flatMap((each) => [each, each.leader ?? each]);
    expect(ids.filter(({ creatureId }) => !byId.has(creatureId))).toEqual([]);
    const tags = denizens.list.flatMap(({ nature, purpose }) => [...nature, ...purpose]);
    expect(new Set(tags)).toEqual(new Set(TAGS));
  });

  test('are each a fair fight at some depth', () => {
    const depths = Array.from({ length: 20 }, (_, place) => place + 1);
    const unused = denizens.list.filter(({ creatureId, leader }) => {
      const [creature, chief] = [byId.get(creatureId), byId.get(leader?.creatureId)];
      return !depths.some((depth) => denizens.numbersOf(creature, depth, chief).fit === 'fair');
    });
    expect(unused).toEqual([]);
  });

  test('each have a line of their own, which is how a level knows who is taken', () => {
    const lines = denizens.list.map(({ text }) => text);
    expect(lines.filter((line, place) => lines.indexOf(line) !== place)).toEqual([]);
  });
});
