import { diceProblem, parseDice } from '@/lib/dice';
import { termsOf, type Term } from '@/lib/dice/expression';
import { rangeOf } from '@/lib/dice/range';
import type { Span } from './ranges';
import { spreadOf } from './spread';

/** The totals that some dice can give within a span, from the lowest of them to the highest. */
export interface Reach extends Span {
  /** From 0 to 1. Null if it cannot be worked out exactly. */
  chance: number | null;
  /** False if all that is known is that the span lies within the dice's bounds. */
  isSure: boolean;
}

export interface Odds {
  min: number;
  max: number;
  /** Every total in order, if they can be listed. */
  totals: number[] | null;
  /** Null if the dice give nothing in the span. */
  within(span: Span): Reach | null;
}

/** How many of these totals, which are in order, are below this one. */
function countBelow(totals: number[], total: number): number {
  let [low, high] = [0, totals.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (totals[middle]! < total) low = middle + 1;
    else high = middle;
  }
  return low;
}

function canSkipTotals(term: Term): boolean {
  if (term.kind === 'arithmetic') return term.operator === '*' || term.operator === '/';
  return term.kind === 'pool' && (term.sides === 66 || Boolean(term.explode ?? term.reroll));
}

function boundsAlone(root: Term): Odds {
  const { min, max } = rangeOf(root);
  const isSure = !termsOf(root).some(canSkipTotals);
  function within(span: Span): Reach | null {
    const [from, to] = [Math.max(span.from, min), Math.min(span.to, max)];
    return from <= to ? { from, to, chance: null, isSure } : null;
  }
  return { min, max, totals: null, within };
}

function workOut(root: Term): Odds {
  const spread = spreadOf(root);
  if (!spread?.chances.size) return boundsAlone(root);
  const { chances, knownTo } = spread;
  const totals = [...chances.keys()].sort((a, b) => a - b);
  const sums = [0];
  for (const [place, total] of totals.entries())
    sums.push(sums[place]! + (chances.get(total) ?? 0));

  function within({ from, to }: Span): Reach | null {
    if (from > knownTo) return { from, to, chance: null, isSure: false };
    const [first, end] = [countBelow(totals, from), countBelow(totals, to + 1)];
    if (to > knownTo) {
      const chance = to === Infinity ? 1 - sums[first]! : null;
      return { from: totals[first] ?? from, to, chance, isSure: first < end };
    }
    if (first === end) return null;
    const chance = sums[end]! - sums[first]!;
    return { from: totals[first]!, to: totals[end - 1]!, chance, isSure: true };
  }

  const isEndless = knownTo !== Infinity;
  const max = isEndless ? Infinity : totals.at(-1)!;
  return { min: totals[0]!, max, totals: isEndless ? null : totals, within };
}

const MOST_REMEMBERED = 50;
const remembered = new Map<string, Odds>();

/** Null if the text is not dice. */
export function oddsOf(dice: string): Odds | null {
  if (diceProblem(dice)) return null;
  const odds = remembered.get(dice) ?? workOut(parseDice(dice).root);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(dice, odds);
  return odds;
}

/** "16.7%". A chance that is not nothing, or not certain, is never rounded to it. */
export function percentOf(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance >= 0.9995 && chance < 1 - 1e-9) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}
