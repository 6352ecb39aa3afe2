import { expect, test } from 'vitest';
import { outlooksFor } from '@/lib/prep/outlook';
import { rosterLineSchema } from '@/lib/prep/records/planned-fight';
import { findRuleSet } from '@/lib/rulesets/registry';
import { bandFills, bandOf, gaugeWith, weigh, weighNeighbours } from './weigh';

const rules = findRuleSet('fifth');
const blocks = new Map(
  [25, 200].map((xp) => [`xp${xp}`, rules.improvise({ name: 'Foe', hp: 9, ac: 12, xp })]),
);
const creatures = new Map([...blocks].map(([id, block]) => [id, rules.describeCreature(block)]));
const roster = [
  { creatureId: 'xp25', count: 'PCs + 1' },
  { creatureId: 'xp200', count: '1d3' },
  { creatureId: 'xp200', count: '9', side: 'party' },
  { creatureId: 'deleted', count: '9' },
].map((fields, index) => rosterLineSchema.parse({ id: `line${index}`, ...fields }));
const levels = [5, 2, 3, 3];
const tonight = weigh(rules, roster, creatures, levels);

test('counts follow the party, dice count as their middle, and allies and the deleted do not', () => {
  expect(tonight.foes).toHaveLength(7);
  expect(tonight.gauge).toMatchObject({ score: 1312, label: 'Medium' });
});

test('the builder and the chip agree, for tonight and for one hero fewer and more', () => {
  const [fewer, more] = weighNeighbours(rules, roster, creatures, levels);
  expect([fewer.levels, more.levels]).toEqual([
    [2, 3, 5],
    [2, 3, 3, 5, 3],
  ]);
  const sheets = levels.map((level) =>
    rules.check('hero', { level, maxHp: 10, ac: 10, initiative: 0, passivePerception: 10 }),
  );
  const chip = outlooksFor({ roster, waves: [] }, rules, sheets, (id) => blocks.get(id));
  expect([fewer, tonight, more].map(({ gauge }) => gauge)).toMatchObject(
    chip.map(({ rating }) => rating),
  );
});

test('a lone hero has no smaller party', () => {
  expect(weighNeighbours(rules, roster, creatures, [4]).map((each) => each.levels)).toEqual([
    [4, 4],
  ]);
});

test('what adding would make it allows for the higher multiplier, and for any count typed', () => {
  const weakling = creatures.get('xp25');
  expect(gaugeWith(rules, tonight, weakling, 1)).toMatchObject({ score: 1375, label: 'Hard' });
  expect(gaugeWith(rules, tonight, weakling, 4).score).toBe(1875);
  expect(gaugeWith(rules, tonight, weakling, 1e12).label).toBe('Deadly');
});

test('rules with no measure still count the foes', () => {
  const weighing = weigh(findRuleSet('oddwater'), roster, creatures, levels);
  expect([weighing.foes.length, weighing.gauge]).toEqual([7, undefined]);
});

test.each([
  [0, 0, [0, 0, 0]],
  [100, 1, [1, 0, 0]],
  [250, 1, [1, 0.5, 0]],
  [600, 2, [1, 1, 0.5]],
  [9000, 2, [1, 1, 1]],
])('a score of %i is in band %i, and fills the meter to %j', (score, band, fills) => {
  const gauge = { score, bands: [{ from: 0 }, { from: 100 }, { from: 400 }] };
  expect([bandOf(gauge), bandFills(gauge)]).toEqual([band, fills]);
});
