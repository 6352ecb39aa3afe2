import { expect, test } from 'vitest';
import { recordSchema } from '@/lib/prep/records';
import { firstPress, now, once, SUPPLIES } from './testing/supplies';
import { TEXTS } from './texts';

const tags = [once('Dwarven'), now('Bandits')];

const linesOf = ({ ofKind }, ending) =>
  ofKind('randomTable')
    .filter(({ name }) => name.endsWith(ending))
    .map(({ rows }) => rows.map(({ text }) => text).filter((text) => text !== 'Nothing'));

test.each(Object.keys(SUPPLIES))('one press stocks 40 bare rooms under %s', (ruleSet) => {
  const { problems, records, stocking } = firstPress({ ruleSet, tags, depth: 3 });
  expect(problems).toEqual([]);
  for (const record of records) recordSchema.parse(record);
  expect(stocking.preview).toHaveLength(40);
  const groups = stocking.preview.flatMap(({ group }) => group ?? []);
  expect(new Set(groups.map(({ name }) => name)).size).toBeGreaterThanOrEqual(5);
  expect(groups.filter(({ members, note }) => members.length === 0 || !note)).toEqual([]);
});

test('four sections with the same tags share no dressing, and each has its part of the tags’', () => {
  const sections = linesOf(firstPress({ tags }), 'dressing');
  expect(new Set(sections.flat()).size).toBe(40);
  const bandits = Object.values(TEXTS.Bandits.dressing).flat();
  for (const lines of sections) {
    expect(lines.filter((line) => bandits.includes(line)).length).toBeGreaterThanOrEqual(3);
  }
});

test('a lich or a mimic is on one section’s table alone', () => {
  const lines = linesOf(firstPress({ tags: [now('Tomb')], depth: 20 }), 'monsters').flat();
  const lich = SUPPLIES.fifth.denizens.list.find(({ creatureId }) => creatureId === 'lich');
  expect(lines.filter((line) => line === lich.text)).toHaveLength(1);
  const arcane = linesOf(firstPress({ tags: [now('Arcane')], depth: 2 }), 'monsters').flat();
  expect(arcane.filter((line) => line.startsWith('Posing as furniture'))).toHaveLength(1);
});

test('each section gets a different doom, from the current nature first', () => {
  const { dealer, site } = firstPress({ tags });
  const dooms = site.sections.map((section) => dealer.dangerFor(site, section).doom);
  expect(new Set(dooms).size).toBe(4);
  expect(new Set(dooms.slice(0, 2))).toEqual(
    new Set(TEXTS.Bandits.dangers.map(({ doom }) => doom)),
  );
});

test.each([1, 2, 3])('no line about goblins is said twice on a level, with seed %i', (seed) => {
  const { stocking } = firstPress({ tags: [now('Monsters', 'goblins')], seed });
  const goblins = stocking.preview.filter(({ group }) => group?.name === 'Goblins');
  const lines = goblins.flatMap(({ group }) => group.note.split(/ (?=Just now:)/));
  expect(goblins.length).toBeGreaterThan(5);
  expect(lines.filter((line, place) => lines.indexOf(line) !== place)).toEqual([]);
});
