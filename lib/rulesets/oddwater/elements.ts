import * as z from 'zod';
import { STATUS_NAMES } from './statuses';

export const ELEMENTS = [
  'fire',
  'frost',
  'lightning',
  'nature',
  'radiant',
  'shadow',
  'arcane',
] as const;

/** Not an element: a blow can be physical and fiery at once, and meets each defence in turn. */
export const PHYSICAL = 'physical';

export const elementSchema = z.enum(ELEMENTS, `An element is one of: ${ELEMENTS.join(', ')}.`);

export type Element = z.infer<typeof elementSchema>;

/** Heroes and creatures have the same. */
export const defencesSchema = z.object({
  weaknesses: z.array(elementSchema).max(20).default([]),
  resistances: z.array(elementSchema).max(20).default([]),
  resistsPhysical: z.boolean('Physical resistance is yes or no.').default(false),
  immunities: z
    .array(z.enum([...ELEMENTS, ...STATUS_NAMES], 'An immunity is to an element or a status.'))
    .max(40)
    .default([]),
});

export type Defences = z.infer<typeof defencesSchema>;

/** Someone both weak and resistant takes the damage as it is. */
export function afterElement(amount: number, weak: boolean, resistant: boolean): number {
  if (amount <= 0) return 0;
  if (weak === resistant) return amount;
  return Math.max(1, Math.floor(weak ? (3 * amount + 1) / 2 : amount / 2));
}

/** Rounds down as a resistance does, and so never turns a real wound into none. */
export function lessenedTo(amount: number, percent: number): number {
  return amount <= 0 ? 0 : Math.max(1, Math.floor((amount * percent) / 100));
}
