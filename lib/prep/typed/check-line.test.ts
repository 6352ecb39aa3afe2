import { expect, test } from 'vitest';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { readCheckLine } from './check-line';
import { readRollLine } from './roll-line';

const rulesOf = (id) => RULE_SETS.find((rules) => rules.id === id);

test.each([
  ['Gas: DC 13 Con save or take 2d6 poison damage (half on a success)', '', []],
  ['Air: DC 12 Con save, 2d6 poison, half on a success, poisoned for 1 hour', 'Poisoned', []],
  [
    'Blast: DC 14 Str save or 2d6 poison and prone, half damage on a success and not prone',
    'Prone',
    ['not prone'],
  ],
  ['Spores: Con save DC 11, 2d6 poison, half on a save. Smells sweet.', '', ['Smells sweet']],
])('half damage is read wherever it stands: %s', (line, condition, left) => {
  const { check, unplaced } = readCheckLine(line, rulesOf('fifth'));
  expect(check).toMatchObject({ damage: '2d6 poison', halfOnSuccess: true, condition });
  expect([check.success, check.failure]).toEqual(['', '']);
  expect(unplaced.map(({ words }) => words)).toEqual(left);
});

test('a White Box save can be for half', () => {
  const line = 'Gas: save vs poison or take 2d6, half on a save';
  expect(readCheckLine(line, rulesOf('whitebox')).check.halfOnSuccess).toBe(true);
});

test.each([
  ['oddwater', 'The gate: Agility DC 12 or Might 14, for 10 XP', ['Agility 12', 'Might 14'], ''],
  [
    'fifth',
    'Ledge: Athletics DC 12 or acrobatics 14, or fall for 1d6',
    ['Athletics 12', 'acrobatics 14'],
    'fall for 1d6',
  ],
  ['fifth', 'Ledge: Athletics DC 12 or fall 20', ['Athletics 12'], 'fall 20'],
])('under %s, a second roll needs no “DC”: %s', (id, text, rolls, failure) => {
  const line = readRollLine(text, rulesOf(id));
  expect(line.rolls.map(({ label, dc }) => `${label} ${dc}`)).toEqual(rolls);
  expect(line.failure).toBe(failure);
});
