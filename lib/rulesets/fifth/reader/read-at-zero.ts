import { DAMAGE_TYPES, type Move } from '../creature';
import { sentencesOf, tidy } from './tidy';
import { plainWording } from './wording';

const FELLS = [
  /^if (?:the|this|that) ([\w' ]{1,40}) reduces (?:the|an?) (?:target|creature) to 0 hit points\b/i,
  /^(?:an?|any) (?:creature|target) (?:that is )?reduced to 0 hit points by ([\w' ]{1,40})/i,
];
const IS_STABLE = /\b(?:is|becomes) stable\b/i;

/** The sentence about a target that is brought to 0 HP, in the entry's own words. */
export function readAtZero(text: string): Move['atZero'] {
  for (const sentence of sentencesOf(tidy(text))) {
    const prose = plainWording(sentence);
    const cause = FELLS.map((pattern) => pattern.exec(prose)?.[1]).find(Boolean);
    if (!cause) continue;
    const type = DAMAGE_TYPES.find((each) => cause.toLowerCase().split(' ').includes(each));
    return {
      text: sentence,
      ...(type && { type }),
      ...(IS_STABLE.test(prose) && { stabilises: true }),
    };
  }
  return undefined;
}
