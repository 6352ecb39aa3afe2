// A hoard's lines while they are being typed.
import { DiceError, findDice, rollDice, type DiceSource } from '@/lib/dice';
import { sumOf } from '@/lib/engine/numbers';
import { sameName } from '@/lib/engine/words';
import { itemise } from '@/lib/places/stocking/itemise';
import type { HoardCoin } from '@/lib/prep/campaign';
import type { HoardLine } from '@/lib/prep/records/hoard';

export interface LineDraft extends Omit<HoardLine, 'count' | 'worth'> {
  count: number | null;
  worth: number | null;
}

/** A worth that is blank or mistyped counts for nothing. */
export function worthOfLines(lines: readonly LineDraft[]): number {
  return sumOf(lines, ({ worth }) => worth || 0);
}

/** "1,200", "500 gp" or dice, which are rolled. Null for a blank, and NaN for anything else. */
export function worthIn(typed: string, dice: DiceSource): number | null {
  if (typed.trim() === '') return null;
  const text = typed.replace(/(?:gp|gold)\s*$/i, '').trim();
  if (/^(?:\d+|\d{1,3}(?:,\d{3})+)$/.test(text)) return Number(text.replaceAll(',', ''));
  const [found] = findDice(text);
  if (found?.start !== 0 || found.end !== text.length || text.includes('-in-')) return NaN;
  try {
    return rollDice(found.notation, dice).total;
  } catch (error) {
    if (error instanceof DiceError) return NaN;
    throw error;
  }
}

export function lockedOf(lines: readonly LineDraft[]): LineDraft[] {
  return lines.filter(({ isLocked }) => isLocked);
}

/** The locked lines, and fresh ones for whatever they leave of the sum. */
export function itemisedAround(
  lines: readonly LineDraft[],
  gold: number,
  coins: readonly HoardCoin[],
  dice: DiceSource,
): LineDraft[] {
  const locked = lockedOf(lines);
  return [...locked, ...itemise(Math.max(gold - worthOfLines(locked), 0), coins, dice)];
}

/** Where the line is of one of the campaign's coins, its count and its worth keep in step. */
export function editedLine(
  line: LineDraft,
  change: Partial<LineDraft>,
  coins: readonly HoardCoin[],
): LineDraft {
  const edited = { ...line, isLocked: true, ...change };
  const coin = coins.find(({ name }) => sameName(name, edited.name.trim()));
  if (edited.type !== 'coins' || !coin || 'isLocked' in change) return edited;
  if ('worth' in change) {
    if (!edited.worth) return edited;
    return { ...edited, count: Math.max(Math.round((edited.worth * coin.count) / coin.gold), 1) };
  }
  if (!edited.count) return edited;
  return { ...edited, worth: Math.floor((edited.count * coin.gold) / coin.count) };
}
