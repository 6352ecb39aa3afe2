import * as z from 'zod';
import { parseOnce } from '@/lib/engine/parse-once';
import type { Fight } from '@/lib/engine/state/fight';
import { sideSchema } from '@/lib/prep/records/planned-fight';
import { termsSchema } from './terms';

const dieSchema = z.object({ face: z.int(), isTyped: z.boolean() });

const moraleCauseSchema = z.object({
  /** Tells it from every other cause in the fight, so that it is offered once. */
  key: z.string(),
  side: sideSchema,
  words: z.string(),
  isWaiting: z.boolean(),
});

/** What these rules keep in `fight.rules`. */
export const notesSchema = z.object({
  terms: termsSchema.prefault({}),
  /** This round's. Null before the fight begins, and in a round that one side has to itself. */
  dice: z.object({ party: dieSchema, foes: dieSchema }).nullable().default(null),
  /** Both lists last for the round. */
  surprisedIds: z.array(z.string()).default([]),
  actedIds: z.array(z.string()).default([]),
  moraleCauses: z.array(moraleCauseSchema).default([]),
});

export type Notes = z.infer<typeof notesSchema>;
export type SideDie = z.infer<typeof dieSchema>;
export type MoraleCause = z.infer<typeof moraleCauseSchema>;

const NO_NOTES = notesSchema.parse({});
const readOnce = parseOnce(notesSchema);

export function notesOf(fight: Fight | undefined): Notes {
  return fight?.rules ? readOnce(fight.rules) : NO_NOTES;
}

export function note(fight: Fight, changes: Partial<Notes>): void {
  fight.rules = { ...notesOf(fight), ...changes };
}

export function isTied(fight: Fight | undefined): boolean {
  const { dice } = notesOf(fight);
  return dice !== null && dice.party.face === dice.foes.face;
}
