import { diceProblem, diceRange, hasDice, parseDice, withBonus } from '@/lib/dice';
import { termsOf } from '@/lib/dice/expression';
import { clamp } from '@/lib/engine/numbers';

export const MAX_COMBATANTS = 500;
export const TOO_MANY_COMBATANTS = `A fight can hold ${MAX_COMBATANTS} combatants at most.`;

const MAX_COUNT_LENGTH = 100;

const PARTY_SIZE = /#?\s*PCs?\b/gi;
const FRACTION_OF_PARTY = /\b(\d+)\s*\/\s*(\d+)\s*(?:[x×*]\s*)?#?\s*PCs?\b/gi;
const RANGE = /^(\d+)\s*[-−–]\s*(\d+)$/;

interface Counted {
  count: string;
  floor: number | null;
  ceiling: number | null;
}

/** The count as dice notation, with the size of the party written in. */
export function countNotation(count: string, partySize: number): string {
  return (
    count
      .replaceAll('÷', '/')
      // Division rounds down, so "1/2 PCs" must multiply before it divides.
      .replace(FRACTION_OF_PARTY, 'PCs * $1 / $2')
      // "2 PCs" means twice the party, and must not run together as a longer number.
      .replace(/(\d)\s*(?=#?\s*PCs?\b)/gi, '$1 * ')
      .replace(PARTY_SIZE, ` ${partySize}`)
      .trim()
  );
}

/** Dice notation would take stray words for a label, and a "#" for the start of a note. */
function isPlainNotation(notation: string): boolean {
  if (notation.includes('#') || diceProblem(notation) !== null) return false;
  return termsOf(parseDice(notation).root).every((term) => term.label === undefined);
}

/** "2-5" is 1d4+1. */
export function diceForRange(count: string): string | undefined {
  const ends = RANGE.exec(count.trim());
  const [low, high] = [Number(ends?.[1]), Number(ends?.[2])];
  return ends && low < high ? withBonus(`1d${high - low + 1}`, low - 1) : undefined;
}

function rangeProblem(count: string): string | null {
  const dice = diceForRange(count);
  if (!dice) return null;
  const range = count.trim().replace(RANGE, '$1 to $2');
  return `"${count}" would subtract. For ${range}, use dice: ${dice}.`;
}

export function countProblem(count: string): string | null {
  if (count.length > MAX_COUNT_LENGTH) {
    return `A count can be ${MAX_COUNT_LENGTH} characters at most.`;
  }
  if (isPlainNotation(countNotation(count, 4))) return rangeProblem(count);
  return `"${count}" is not a count. Try a number, dice such as 1d4+1, or a formula such as 1 + PCs.`;
}

export function followsParty(count: string): boolean {
  return count.search(PARTY_SIZE) >= 0;
}

export function withinBounds(line: Counted, count: number): number {
  return clamp(count, line.floor ?? 0, line.ceiling ?? Infinity);
}

export interface CountForecast {
  fewest: number;
  most: number;
  /** The count itself, or the middle of the range when dice decide. */
  likely: number;
  isRolled: boolean;
}

/** What a roster line comes to for a party of this size. */
export function forecastCount(line: Counted, partySize: number): CountForecast {
  const notation = countNotation(line.count, partySize);
  // A formula that divides by the party has no answer for an empty one.
  const range = diceProblem(notation) ? { min: 0, max: 0 } : diceRange(notation);
  const fewest = Math.min(withinBounds(line, range.min), MAX_COMBATANTS);
  const most = Math.min(withinBounds(line, range.max), MAX_COMBATANTS);
  const likely = Number.isFinite(range.max) ? Math.floor((fewest + most) / 2) : fewest;
  return { fewest, most, likely, isRolled: hasDice(notation) };
}
