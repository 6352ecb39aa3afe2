import { expect, test } from 'vitest';
import { diceProblem, parseDice } from '.';
import { notationOf } from './format';

test.each([
  ['2D6 + 3', '2d6+3'],
  [' 2 d 6\u00a0−\u00a01 ', '2d6-1'],
  ['1d20 – 1', 'd20-1'],
  ['d20+-1', 'd20+-1'],
  ['+3', '3'],
  ['4DF', '4dF'],
  ['3d6X10', '3d6*10'],
  ['2d6 × 1,000 gp', '2d6*1000'],
  ['2d6 xp', '2d6'],
  ['4d6k3', '4d6kh3'],
  ['4d6 KH 3', '4d6kh3'],
  ['4d6kh3r1', '4d6ro1kh3'],
  ['2d6r1r2', '2d6ro1ro2'],
  ['d6!6', '1d6!'],
  ['d20adv+5', '2d20kh1+5'],
  ['d20 dis + d4', '2d20kl1+1d4'],
  ['d20 + d4 + 2 ADV', '2d20kh1+1d4+2'],
  ['d20+5 stealth with disadvantage', '2d20kl1+5'],
  ['d20 adv + d20', '2d20kh1+d20'],
  ['2d6 radiant', '2d6'],
  ['d6 kobolds', '1d6'],
  ['d10 minutes', '1d10'],
  ['2d6[#1 + d4]', '2d6'],
  ['/roll d20 # +5', 'd20'],
  ['/R 2 in 6', '2-in-6'],
  ['1000d1000000', '1000d1000000'],
])('%s is read as %s', (text, notation) => {
  expect(notationOf(parseDice(text).root)).toBe(notation);
});

test.each([
  ['', 1, 'should come next'],
  ['2d6+', 5, 'should come next'],
  ['2d', 3, 'how many sides'],
  ['goblin', 1, '“goblin” is not understood'],
  ['2d6 3', 5, '“3” is not understood'],
  ['2d6fire', 4, '“fire” is not understood'],
  ['2d6++3', 5, '“+” is not understood'],
  ['4d6d1', 4, '“d1” is not understood'],
  ['1.5d6', 2, '“.” is not understood'],
  ['d20>10', 4, '“>” is not understood'],
  ['2d6)', 4, '“)” is not understood'],
  ['1+(2d6', 3, 'never closed'],
  ['2d6[fire', 4, 'never closed'],
  ['4d6 drop lowest', 5, '“drop” is not a rule'],
  ['2d6+3 kh', 7, '“kh” is not a rule'],
  ['d6r', 4, 'needs a number'],
  ['d6!>', 5, 'needs a number'],
  ['d6!!', 4, 'already have a rule'],
  ['2d6 adv', 5, 'needs a single d20'],
  ['d20 adv dis', 9, 'needs a single d20'],
  ['d20+d20+1 adv', 11, 'straight after the d20'],
  ['2d6kh3', 1, 'too few dice to keep 3'],
  ['d6min5max2', 1, 'min is above the max'],
  ['7-in-6', 1, '7 chances in 6'],
  ['d0', 2, 'at least one side'],
  ['d1!', 1, 'never end'],
  ['2+d6rr<7', 3, 'never end'],
  ['d6rr<6!', 1, 'never end'],
  ['d66rr>10', 1, 'never end'],
  ['d1000000rr<9rr>8', 1, 'never end'],
  ['d6/(2-2)', 3, 'divides by zero'],
  ['d1000001', 2, '1,000,000 sides'],
  ['600d6+401d4', 7, '1,000 dice'],
  ['9007199254740992', 1, 'too large'],
  ['999999999*999999999', 10, 'too large'],
])('"%s" is refused at %i: %s', (text, position, words) => {
  expect(() => parseDice(text)).toThrow(expect.objectContaining({ name: 'DiceError', position }));
  expect(diceProblem(text)).toContain(words);
  expect(diceProblem(text)).toContain(`position ${position}`);
});

test('length and depth are allowed up to their limits', () => {
  const nested = (depth) => `${'('.repeat(depth)}d6${')'.repeat(depth)}`;
  expect(diceProblem(nested(32))).toBeNull();
  expect(diceProblem(nested(33))).toContain('32 deep');
  expect(diceProblem('d6'.padEnd(500))).toBeNull();
  expect(diceProblem('d6'.padEnd(501))).toContain('500 characters');
});
