import { DiceError } from './dice-error';
import { termsOf, type Term } from './expression';
import { diceProblem, parseDice } from './parse';
import { rangeOf, type Range } from './range';

/** The least and most that the text can roll. Exploding dice reach Infinity. */
export function diceRange(text: string): Range {
  return rangeOf(parseDice(text).root);
}

/** The average of a plain sum such as `2d6+3`, rounded down as stat blocks print it. */
export function averageOf(text: string): number {
  const { root } = parseDice(text);
  const uneven = termsOf(root).find((term) => !isSymmetrical(term));
  if (uneven) throw new DiceError('Only a plain sum of dice has a set average', uneven.position);
  const { min, max } = rangeOf(root);
  return Math.floor((min + max) / 2);
}

/** Whether the text can be rolled and has at least one die: `5` has none. */
export function hasDice(text: string): boolean {
  if (diceProblem(text)) return false;
  return termsOf(parseDice(text).root).some(
    (term) => term.kind === 'chance' || (term.kind === 'pool' && term.count > 0),
  );
}

/** Whether the term keeps the average midway between the least and the most. */
function isSymmetrical(term: Term): boolean {
  if (term.kind === 'pool') {
    const rules = [term.reroll, term.explode, term.min, term.max, ...term.selections];
    return rules.every((rule) => rule === undefined);
  }
  if (term.kind !== 'arithmetic') return term.kind !== 'chance';
  if (term.operator === '*') return term.left.kind === 'number' || term.right.kind === 'number';
  return term.operator !== '/';
}
