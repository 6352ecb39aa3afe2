import { expect, test } from 'vitest';
import { bestiary } from './bestiary';
import { printedBy } from './testing/printed-by';

function namesFor(name) {
  const { creatures } = JSON.parse(printedBy(() => bestiary(name, { json: true })));
  return creatures.map((creature) => creature.name);
}

test('an exact name wins; otherwise every word must match', () => {
  expect(namesFor(undefined)).toHaveLength(322);
  expect(namesFor('GOBLIN')).toEqual(['Goblin']);
  expect(namesFor('gob')).toEqual(['Goblin', 'Hobgoblin']);
  expect(namesFor('red adult')).toEqual(['Adult Red Dragon']);
  expect(namesFor('will-o’-wisp')).toEqual(["Will-o'-Wisp"]);
});

test('no match is an empty list to a script, and an error to a person', () => {
  expect(namesFor('teapot')).toEqual([]);
  expect(() => bestiary('teapot', {})).toThrow('No creature is called "teapot"');
});

test('one creature is a stat block that fits a terminal, and several are a list', () => {
  const block = printedBy(() => bestiary('goblin', {}));
  expect(block).toMatch(/^Hit points +7 \(2d6\)$/m);
  expect(block).toContain('Creative Commons');
  expect(block.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(printedBy(() => bestiary('gob', {}))).toMatch(
    /^Hobgoblin +1\/2 +18 +11 +Medium humanoid$/m,
  );
});
