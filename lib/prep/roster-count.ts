import { diceProblem, diceRange, hasDice } from '@/lib/dice';

export const MAX_COMBATANTS = 500;

const PARTY_SIZE = /#?\s*PCs?\b/gi;

interface Counted {
  count: string;
  floor: number | null;
  ceiling: number | null;
}

/** The count as dice notation, with the size of the party written in. */
export function countNotation(count: string, partySize: number): string {
  return (
    count
      // "2 PCs" means twice the party, and must not run together as a longer number.
      .replace(/(\d)\s*(?=#?\s*PCs?\b)/gi, '$1 * ')
      .replace(PARTY_SIZE, ` ${partySize}`)
      .trim()
  );
}

export function countProblem(count: string): string | null {
  const notation = countNotation(count, 4);
  // Dice notation would take stray words for a label, and a "#" for the start of a note.
  const hasStrayWords = /[a-z]{3,}|#/i.test(notation.replace(/min|max/gi, ''));
  if (!hasStrayWords && diceProblem(notation) === null) return null;
  return `"${count}" is not a count. Try a number, dice such as 1d4+1, or a formula such as 1 + PCs.`;
}

export function withinBounds(line: Counted, count: number): number {
  return Math.min(Math.max(count, line.floor ?? 0), line.ceiling ?? Infinity);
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
