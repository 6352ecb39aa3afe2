import { expect, test } from 'vitest';
import { fifth } from '@/lib/rulesets/fifth/rules';
import { SHEET } from '@/lib/rulesets/fifth/testing';
import { noticingWords, passiveScore } from './noticing';

test.each([
  ['', 13],
  ['Insight', 15],
  ['Investigation', null],
])('a passive score in “%s” is %s', (using, score) => {
  expect(passiveScore(fifth, { ...SHEET, skills: { Insight: 5 } }, using)).toBe(score);
});

test.each([
  [[14, 13], 'Pim', 'Pim notices'],
  [[9, 13], 'nobody', 'Nobody notices'],
  [[9, null], 'ask', 'Ask Isolde'],
  [[14, null], 'Pim, ask', 'Pim notices. Ask Isolde'],
])('scores of %j against 14 read “%s”', (scores, brief, sentence) => {
  const heroes = ['Pim', 'Isolde'].map((name, index) => ({ name, passive: scores[index] }));
  expect(noticingWords(heroes, 14)).toEqual({ brief, sentence });
});
