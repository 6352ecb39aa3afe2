// What a rule set supplies for a dungeon's starter tables: who lives where, and how many.
import * as z from 'zod';
import type { CreatureSummary } from './rule-types';

const memberSchema = z.strictObject({
  creatureId: z.string().min(1),
  /** What it is called here. Blank keeps the library's name. */
  name: z.string().default(''),
});

export const denizenSchema = memberSchema.extend({
  /** One of these comes with them, except when they wander. */
  leader: memberSchema.optional(),
  /** The tags that it suits as a place's current nature. */
  nature: z.array(z.string()).default([]),
  /** The original purposes that it may be left over from. */
  purpose: z.array(z.string()).default([]),
  /** What a GM may call it beside the Monsters tag, where its name and type would not say. */
  kinds: z.array(z.string()).default([]),
  /** It may turn up whatever the tags. */
  isCommon: z.boolean().default(false),
  /** It has hands and plans, so it may be found dicing or arguing. */
  isFolk: z.boolean().default(false),
  /** It is too grand to be caught at chores, so `text` is all that is said of it. */
  isAloof: z.boolean().default(false),
  /** It lies in wait, so it never wanders and is never found doing anything else. */
  staysPut: z.boolean().default(false),
  treasure: z.enum(['none', 'some', 'rich']).default('none'),
  /** What it is up to here. It must read well of one or of several. */
  text: z.string().min(1),
});

export type Denizen = z.infer<typeof denizenSchema>;

/** How many of a creature are met at a depth, each as a number or as dice. */
export interface Numbers {
  atHome: string;
  wandering: string;
  /** Where no number makes a fair fight, the nearest is given. */
  fit: 'weak' | 'fair' | 'strong';
}

export interface Denizens {
  list: readonly Denizen[];
  /** It is asked of the campaign's own creatures too. */
  numbersOf(creature: CreatureSummary, depth: number, leader?: CreatureSummary): Numbers;
}

export const NO_DENIZENS: Denizens = {
  list: [],
  numbersOf: () => ({ atHome: '1d4', wandering: '1d2', fit: 'fair' }),
};
