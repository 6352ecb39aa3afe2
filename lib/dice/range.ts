import { DiceError } from './dice-error';
import { calculate, type Arithmetic, type Pool, type Term } from './expression';
import { clamp, explodes, restingFaces } from './faces';
import { DIVIDES_BY_ZERO, TOO_LARGE } from './limits';

export interface Range {
  min: number;
  max: number;
}

/** Bounds that no result falls outside. */
export function rangeOf(term: Term): Range {
  const range = uncheckedRangeOf(term);
  const isCountable = (end: number): boolean => Number.isSafeInteger(end) || !Number.isFinite(end);
  if (isCountable(range.min) && isCountable(range.max)) return range;
  throw new DiceError(TOO_LARGE, term.position);
}

function uncheckedRangeOf(term: Term): Range {
  switch (term.kind) {
    case 'number':
      return spanOf([term.value]);
    case 'chance':
      return { min: term.chances === term.sides ? 1 : 0, max: term.chances > 0 ? 1 : 0 };
    case 'brackets':
      return rangeOf(term.inner);
    case 'negative': {
      const { min, max } = rangeOf(term.inner);
      return { min: 0 - max, max: 0 - min };
    }
    case 'pool':
      return poolRange(term);
    case 'arithmetic':
      return arithmeticRange(term);
  }
}

function poolRange(pool: Pool): Range {
  const faces = restingFaces(pool);
  const die = spanOf(faces.map((face) => clamp(pool, face)));
  const canExplode = pool.count > 0 && faces.some((face) => explodes(pool, face));
  const kept = {
    min: diceKept(pool, pool.count),
    max: diceKept(pool, canExplode ? Infinity : pool.count),
  };
  return spanOf(corners([kept.min, kept.max], '*', [die.min, die.max]));
}

function diceKept(pool: Pool, rolled: number): number {
  return pool.selections.reduce(
    (left, { rule, count }) =>
      rule.startsWith('k') ? Math.min(left, count) : Math.max(0, left - count),
    rolled,
  );
}

function arithmeticRange({ left, operator, right, position }: Arithmetic): Range {
  const first = rangeOf(left);
  const { min, max } = rangeOf(right);
  // A quotient is furthest from zero where the divisor is nearest to it.
  const divisors = [min, max, -1, 1].filter((value) => value !== 0 && value >= min && value <= max);
  if (operator === '/' && divisors.length === 0) throw new DiceError(DIVIDES_BY_ZERO, position);
  const seconds = operator === '/' ? divisors : [min, max];
  const results = corners([first.min, first.max], operator, seconds);
  // Dividing by an unbounded number tends to zero from either side, and rounds down to -1 from below.
  const isUnbounded = !Number.isFinite(min) || !Number.isFinite(max);
  const isNegative = (first.min < 0 && max > 0) || (first.max > 0 && min < 0);
  return spanOf(operator === '/' && isUnbounded && isNegative ? [...results, -1] : results);
}

function corners(lefts: number[], operator: Arithmetic['operator'], rights: number[]): number[] {
  const results = lefts.flatMap((left) => rights.map((right) => calculate(left, operator, right)));
  // Infinity times zero, and the like: the other corners already hold the extremes.
  return results.map((result) => (Number.isNaN(result) ? 0 : result));
}

function spanOf(values: number[]): Range {
  return { min: Math.min(...values), max: Math.max(...values) };
}
