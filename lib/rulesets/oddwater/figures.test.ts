import { expect, test } from 'vitest';
import { OUR_CREATURES, ourCreature } from './bestiary';
import { figureProblem, ourFigure } from './figures';
import { OUR_HOUSE } from './house';
import { oddwater } from './rules';
import { foeNumbers } from './scaling';
import { houseOf } from './settings';

test("a GM's figure stands in for ours, and leaves ours and the rest as they were", () => {
  const { prices } = houseOf({ figures: { 'prices.lodging': 3 } });
  expect(prices).toEqual({ ...OUR_HOUSE.prices, lodging: 3 });
  expect(ourFigure('prices.lodging')).toBe(20);
});

test("a creature's figures reach its line and its actions, and no other creature", () => {
  const troll = ourCreature('troll');
  const figures = {
    'creatures.troll.weaknesses': ['arcane'],
    [`creatures.troll.actions.${troll.actions[0].id}.dice`]: '9d9',
  };
  const tailored = oddwater.tailor(troll, { figures });
  expect([tailored.weaknesses, tailored.actions[0].dice]).toEqual([['arcane'], '9d9']);
  expect(oddwater.tailor(OUR_CREATURES[0], { figures })).toEqual(OUR_CREATURES[0]);
});

test("our tier overrides give way to a GM's own stat line, and not to their XP alone", () => {
  const atExpert = (figures) =>
    foeNumbers(oddwater.tailor(ourCreature('troll'), { figures }), 'expert');
  expect(atExpert({ 'creatures.troll.xp': 1 }).regeneration).toBe(8);
  expect(atExpert({ 'creatures.troll.regeneration': 1 }).regeneration).toBe(1);
});

test.each([
  ['creatures.troll.die', '1d6 # club', 'Give the dice alone, with no note.'],
  ['prices.lodging', -1, 'A price must be a whole number from 0 to 1,000,000.'],
  ['creatures.troll.hp', 'many', 'HP must be a whole number from 1 to 1,000,000.'],
  ['creatures.troll.die', '1d6!', '"1d6!" has no usable maximum.'],
  ['creatures.troll.id', 'ogre', 'There is no such figure.'],
  ['creatures.ogre.hp', 5, 'There is no such figure.'],
  ['prices', 5, 'There is no such figure.'],
  ['__proto__.polluted', 5, 'There is no such figure.'],
])('%s cannot be %j', (path, figure, problem) => {
  expect(figureProblem(path, figure)).toBe(problem);
  expect(() => oddwater.check('settings', { figures: { [path]: figure } })).toThrow(
    `${path}: ${problem}`,
  );
});
