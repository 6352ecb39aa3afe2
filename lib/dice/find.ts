import { notationOf } from './format';
import { diceProblem, parseDice } from './parse';

export interface FoundDice {
  start: number;
  /** One past the last character. */
  end: number;
  notation: string;
}

const GAP = '[ \\u00a0]?';
const MODIFIER = String.raw`(?:(?:k[hl]?|d[hl])\d{0,4}|(?:r[or]?|min|max|!)(?:[<>]=?)?\d{1,7})`;
// A capital D needs a count before it: "D6" alone is more often a room than a die.
const POOL = String.raw`(?:\d{1,4}[dD]|d)(?:\d{1,7}|%|F)${MODIFIER}{0,4}`;
// In "take 2d6!" the mark ends the sentence. It explodes only where more notation follows.
const EXPLODING_POOL = String.raw`${POOL}(?:!(?=[+\-−–]\d|k))?${MODIFIER}?`;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,9})`;
const MORE = `${GAP}(?:[+\\-−–]${GAP}(?:${EXPLODING_POOL}|${NUMBER})|[x×*]${GAP}${NUMBER})`;
const CHANCE = String.raw`\d{1,3}-in-\d{1,3}`;
const DICE_IN_PROSE = new RegExp(
  String.raw`(?<![\p{L}\d_]|\d[.,])(?:${CHANCE}|${EXPLODING_POOL}(?:${MORE}){0,12})(?![\p{L}\d_]|[.,]\d)`,
  'gu',
);

/** The dice in running text, in order, so that they can be made clickable. */
export function findDice(prose: string): FoundDice[] {
  return [...prose.matchAll(DICE_IN_PROSE)]
    .filter(([text]) => diceProblem(text) === null)
    .map(({ 0: text, index }) => ({
      start: index,
      end: index + text.length,
      notation: notationOf(parseDice(text).root),
    }));
}
