import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { formatNumber } from './words';

/** A number that a GM types, refused in a sentence that names it. */
export function wholeNumber(what: string, min: number, max: number): z.ZodInt {
  const range = `from ${formatNumber(min)} to ${formatNumber(max)}`;
  const message = `${what} must be a whole number ${range}.`;
  return z.int(message).min(min, message).max(max, message);
}

export const MAX_HP = 1_000_000;

export const hpSchema = wholeNumber('HP', 0, MAX_HP);
export const maxHpSchema = wholeNumber('Maximum HP', 1, MAX_HP);
export const acSchema = wholeNumber('AC', 0, 99);
export const initiativeSchema = wholeNumber('Initiative', -99, 999);
export const roundSchema = wholeNumber('A round', 1, 9999);
export const totalSchema = wholeNumber('A roll', -999, MAX_HP);

export const targetsSchema = z.array(idSchema).min(1, 'Choose someone first.').max(MAX_COMBATANTS);

/** The dice parser has its own, tighter limit and its own words for it. */
export const notationSchema = z.string().trim().min(1, 'Type a number or dice.').max(2000);
