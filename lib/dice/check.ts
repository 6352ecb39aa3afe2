import { DiceError } from './dice-error';
import { termsOf, type Pool, type Term } from './expression';
import { explodes, restingFaces } from './faces';
import { MAX_DICE, TOO_MANY_DICE } from './limits';
import { rangeOf } from './range';

/** Refuses, before a die is thrown, a roll that reads well but could never give a result. */
export function checkRollable(root: Term): void {
  let dice = 0;
  for (const term of termsOf(root)) {
    if (term.kind === 'chance') dice += 1;
    if (term.kind === 'pool') {
      dice += term.count;
      checkPool(term);
    }
    if (dice > MAX_DICE) throw new DiceError(TOO_MANY_DICE, term.position);
  }
  // Working out the range refuses a certain division by zero, and totals too large to count.
  rangeOf(root);
}

function checkPool(pool: Pool): void {
  const problem = endlessness(pool) ?? contradiction(pool);
  if (problem) throw new DiceError(problem, pool.position);
}

function endlessness(pool: Pool): string | undefined {
  const faces = restingFaces(pool);
  if (faces.length === 0) return 'This roll would never end, because every face is rerolled';
  if (faces.every((face) => explodes(pool, face))) {
    return 'This roll would never end, because every face explodes';
  }
  return undefined;
}

function contradiction(pool: Pool): string | undefined {
  if ((pool.min ?? -Infinity) > (pool.max ?? Infinity)) return 'The min is above the max';
  if (pool.explode) return undefined;
  let left = pool.count;
  for (const { rule, count } of pool.selections) {
    const verb = rule.startsWith('k') ? 'keep' : 'drop';
    if (count > left) return `There are too few dice to ${verb} ${count}`;
    left = verb === 'keep' ? count : left - count;
  }
  return undefined;
}
