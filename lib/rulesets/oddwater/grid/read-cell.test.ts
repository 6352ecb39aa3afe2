import { expect, test } from 'vitest';
import { CELLS } from './grid';
import { readCell } from './read-cell';

const troll = (field) => `creatures.troll.${field}`;
const read = (path, text) => readCell(CELLS.get(path), text);

test.each([
  [troll('attack'), '+3', 3],
  [troll('attack'), '−1', -1],
  [troll('attack'), '– 2', -2],
  [troll('attack'), '-0', 0],
  [troll('attack'), "'+4", 4],
  [troll('hp'), '1,200', 1200],
  [troll('hp'), '1\u202f200', 1200],
  [troll('hp'), '1,200.00', 1200],
  [troll('hp'), '30,0', 30],
  [troll('hp'), '30 HP', 30],
  [troll('gold'), '40gp', 40],
  ['prices.lodging', '40 gold', 40],
  ['prices.training', '40 XP', 40],
  ['dcs.hard', 'DC 16', 16],
  ['statuses.Goat.turns', '3 turns', 3],
  ['tiers.expert.soft', '25%', 25],
  ['tiers.expert.soft', '2', 2],
  [troll('hpPercent'), '150', 150],
  [troll('hpPercent'), '2%', 2],
  [troll('hpPercent'), '2', 200],
  [troll('hpPercent'), '×1.1', 110],
  [troll('fractionPercent'), '½', 50],
  [troll('die'), '2D6', '2d6'],
  [troll('die'), '6 flat', '6'],
  ['statuses.Poison.dice', '4', '4'],
  ['supplies.healing-draught.action.dice', '2d6 + 1', '2d6+1'],
  [troll('weaknesses'), 'Fire, cold and fire', ['fire', 'frost']],
  [troll('weaknesses'), 'None', []],
  [troll('immunities'), 'poison/GOAT', ['Poison', 'Goat']],
  [troll('resistsPhysical'), 'TRUE', true],
  ['gear.dawn-mail.suits', 'anyone', []],
])('%s reads “%s”', (path, text, figure) => {
  expect(read(path, text)).toEqual({ figures: { [path]: figure } });
});

test.each([
  ['1d8+2', 2],
  ['1d8 − 1', -1],
  ['6 (1d8 + 2)', 2],
])('“%s” is a die and a bonus', (text, bonus) => {
  expect(read(troll('die'), text)).toEqual({
    figures: { [troll('die')]: '1d8', [troll('damageBonus')]: bonus },
  });
});

test('physical among the resistances goes to its own column', () => {
  expect(read(troll('resistances'), 'physical, fire')).toEqual({
    figures: { [troll('resistances')]: ['fire'], [troll('resistsPhysical')]: true },
  });
});

test.each([
  [troll('hp'), 'lots', 'is not a number'],
  [troll('hp'), '12 13', 'is not a number'],
  [troll('hp'), '1e3', 'is not a number'],
  [troll('hp'), '0', 'HP must be a whole number from 1'],
  [troll('hp'), '12.5', 'HP must be a whole number'],
  [troll('hp'), '1.200', 'could be read two ways'],
  [troll('hp'), '25%', 'is not a plain number'],
  [troll('hp'), '9'.repeat(400), 'too long'],
  ['prices.training', '40 gold', 'is not in XP'],
  ['tiers.expert.soft', '0.25', '25%'],
  [troll('outgoingPercent'), '+25%', 'takes no sign'],
  [troll('die'), '8', 'Write 1d8 for the die, or 8 flat'],
  [troll('die'), '1d8 fire', 'is not dice'],
  [troll('die'), '1d8+200', 'The damage bonus must be'],
  [troll('weaknesses'), 'lightening', 'Did you mean lightning?'],
  [troll('weaknesses'), 'Poison', 'An element is one of'],
  [troll('resistsPhysical'), 'maybe', 'neither yes nor no'],
])('%s refuses “%s”', (path, text, words) => {
  expect(read(path, text)).toEqual({ problem: expect.stringContaining(words) });
});
