import * as z from 'zod';
import { diceProblem, diceRange } from '@/lib/dice';
import { wholeNumber } from '@/lib/engine/inputs';

const MOST_FROM_DICE = 100_000;

function boundedDiceProblem(text: string): string | null {
  const problem = diceProblem(text);
  if (problem) return problem;
  // A bonus is written after the dice, where a note would swallow it.
  if (text.includes('#')) return 'Give the dice alone, with no note.';
  // A natural 20 takes the dice's maximum, so they must have one.
  return diceRange(text).max > MOST_FROM_DICE ? `"${text}" has no usable maximum.` : null;
}

/** Dice or a plain number. Blank is allowed. */
export const optionalDiceSchema = z
  .string('Give dice, such as 1d6.')
  .trim()
  .max(60, 'Dice can be 60 characters at most.')
  .superRefine((text, context) => {
    const problem = text === '' ? null : boundedDiceProblem(text);
    if (problem) context.addIssue({ code: 'custom', message: problem });
  });

export const diceSchema = optionalDiceSchema.refine(
  (text) => text !== '',
  'Give dice, such as 1d6.',
);

export function modifier(what: string): z.ZodInt {
  return wholeNumber(what, -99, 99);
}

export function percent(what: string): z.ZodInt {
  return wholeNumber(what, 0, 1000);
}

export function chance(what: string): z.ZodInt {
  return wholeNumber(what, 0, 100);
}

export function sum(what: string): z.ZodInt {
  return wholeNumber(what, 0, 1_000_000);
}

export const challengeDcSchema = wholeNumber('A DC', 1, 99);

export const labelSchema = z.string().trim().max(60, 'That can be 60 characters at most.');
