import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DiceError, diceProblem, diceRange, rollDice, seededDice } from '.';
import { loadedDice } from './testing/loaded-dice';

test.each([
  ['d20+4', [14], 18, 'd20 (14) + 4 = 18'],
  ['5', [], 5, '5'],
  ['1d4-3', [1], -2, '1d4 (1) − 3 = −2'],
  ['d%', [100], 100, 'd100 (100) = 100'],
  ['d66', [3, 5], 35, 'd66 (35) = 35'],
  ['4dF', [1, 2, 3, 3], 1, '4dF (−1, 0, 1, 1) = 1'],
  ['2+d6*3', [2], 8, '2 + 1d6 (2) × 3 = 8'],
  ['(2+d6)x3', [2], 12, '(2 + 1d6 (2)) × 3 = 12'],
  ['10-3-2', [], 5, '10 − 3 − 2 = 5'],
  ['d6/2', [5], 2, '1d6 (5) / 2 = 2'],
  ['-7/2', [], -4, '−7 / 2 = −4'],
  ['-1*0', [], 0, '−1 × 0 = 0'],
  ['4d6kh3', [2, 6, 2, 5], 13, '4d6kh3 (2, 6, 2 dropped, 5) = 13'],
  ['2d20kl', [9, 3], 3, 'd20 with disadvantage (9 dropped, 3) = 3'],
  ['3d6dhdl', [1, 6, 4], 4, '3d6dh1dl1 (1 dropped, 6 dropped, 4) = 4'],
  ['d20+5 adv', [4, 17], 22, 'd20 with advantage (4 dropped, 17) + 5 = 22'],
  ['2d6!', [6, 6, 1, 3], 16, '2d6! (6 exploded, 6 exploded, 1, 3) = 16'],
  ['d6!>4', [5, 4], 9, '1d6!>4 (5 exploded, 4) = 9'],
  ['d6!>=4', [4, 3], 7, '1d6!>=4 (4 exploded, 3) = 7'],
  ['d6r1', [1, 1], 1, '1d6ro1 (1 rerolled, 1) = 1'],
  ['d6rr<3', [1, 2, 3], 3, '1d6rr<3 (1 rerolled, 2 rerolled, 3) = 3'],
  ['d6ro<=3', [3, 2], 2, '1d6ro<=3 (3 rerolled, 2) = 2'],
  ['2d6min2max5', [1, 6], 7, '2d6min2max5 (1 counts as 2, 6 counts as 5) = 7'],
  ['2-in-6', [2], 1, '2-in-6 (2, success) = 1'],
  ['2-in-6', [3], 0, '2-in-6 (3, failure) = 0'],
  ['d8+3 slashing + d6[fire]', [5, 2], 10, '1d8 (5) + 3 slashing + 1d6 (2) fire = 10'],
])('%s on %j is %i', (text, faces, total, working) => {
  expect(rollDice(text, loadedDice(...faces))).toMatchObject({ total, working });
});

test('a roll carries every die, its first label and its note', () => {
  expect(rollDice('/r 2d6r1kh1[fire] + 1 cold # the Trap', loadedDice(1, 4, 5))).toStrictEqual({
    total: 6,
    notation: '2d6ro1kh1+1',
    working: '2d6ro1kh1 (1 rerolled, 4 dropped, 5) fire + 1 cold = 6',
    dice: [
      { sides: 6, value: 1, kept: false },
      { sides: 6, value: 4, kept: false },
      { sides: 6, value: 5, kept: true },
    ],
    label: 'fire',
    note: 'the Trap',
  });
});

test('a critical doubles the dice, and those kept, but not the bonus', () => {
  const critical = { critical: true };
  expect(rollDice('1d8+3', loadedDice(2, 7), critical).working).toBe('2d8 (2, 7) + 3 = 12');
  expect(rollDice('2d6kh1', loadedDice(1, 2, 3, 4), critical).total).toBe(7);
  expect(rollDice('1', loadedDice(), critical).total).toBe(1);
});

test('what only the dice can bring about is refused when they do', () => {
  expect(() => rollDice('6/(d2-1)', loadedDice(1))).toThrow('divides by zero (at position 2)');
  expect(() => rollDice('d6!', () => 6)).toThrow('at most 1,000 dice');
  expect(() => rollDice('d6rr1', () => 1)).toThrow('at most 10,000 rerolls');
  expect(() => rollDice('d2!*9007199254740991', loadedDice(2, 1))).toThrow('too large');
  expect(rollDice('1000d6r1', () => 1).total).toBe(1000);
});

describe('any roll', () => {
  const settings = { seed: 20, numRuns: 1500 };
  const joined = (...parts) => fc.tuple(...parts).map((each) => each.join(''));
  const pool = joined(
    fc.constantFrom('', 0, 1, 3),
    fc.constantFrom('d2', 'd6', 'd20', 'd66', 'd%', 'dF'),
    fc.constantFrom('', '', 'r1', 'rr<2', 'ro>=5'),
    fc.constantFrom('', '', '!', '!>5'),
    fc.constantFrom('', '', 'min2', 'max3'),
    fc.constantFrom('', '', 'kh', 'kl2', 'dl', 'dh'),
  );
  const { sum } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      pool,
      fc.constantFrom('0', '7', '2-in-6'),
      joined(fc.constantFrom('(', '-('), tie('sum'), fc.constant(')')),
    ),
    sum: joined(tie('value'), fc.constantFrom('+', ' - ', '*', '/'), tie('value')),
  }));

  function attempt(text, seed) {
    try {
      return rollDice(text, seededDice(seed));
    } catch (error) {
      if (error instanceof DiceError) return undefined;
      throw error;
    }
  }

  test('is a whole number in its range, and its notation rolls the same', () => {
    const property = fc.property(sum, fc.integer(), (text, seed) => {
      const roll = attempt(text, seed);
      fc.pre(roll !== undefined);
      const { min, max } = diceRange(text);
      expect(Number.isSafeInteger(roll.total)).toBe(true);
      expect(roll.total).toBeGreaterThanOrEqual(min);
      expect(roll.total).toBeLessThanOrEqual(max);
      expect(attempt(roll.notation, seed)).toEqual(roll);
      expect(JSON.parse(JSON.stringify(roll))).toEqual(roll);
    });
    fc.assert(property, settings);
  });

  test('of plain dice is the sum of those kept', () => {
    const property = fc.property(pool, fc.integer(), (text, seed) => {
      const roll = attempt(text, seed);
      fc.pre(roll !== undefined);
      const kept = roll.dice.filter((die) => die.kept);
      expect(kept.reduce((total, die) => total + die.value, 0)).toBe(roll.total);
    });
    fc.assert(property, settings);
  });

  test('of nonsense is read, or refused in one line with a position inside it', () => {
    const unit = fc.constantFrom(...'d16 20+-*/x()[]!<=khlro%F#\n', 'adv', '-in-');
    const property = fc.property(fc.string({ unit }), (text) => {
      const problem = diceProblem(text);
      fc.pre(problem !== null);
      const position = Number(/^.+ \(at position (\d+)\)\.$/.exec(problem)?.[1]);
      expect(position).toBeGreaterThanOrEqual(1);
      expect(position).toBeLessThanOrEqual(text.length + 1);
    });
    fc.assert(property, settings);
  });
});
