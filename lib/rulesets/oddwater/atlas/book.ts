import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { idSchema, lineSchema } from '@/lib/prep/records/fields';
import { haveOwnIds } from '../action';
import { MAX_LEVEL } from '../hero';
import { RECRUIT_IDS } from '../heroes';
import type { Interaction } from './interaction';
import { locationSchema, type Location } from './location';

export const STATUS_NAMES = {
  populated: 'Populated',
  preview: 'Preview',
  partial: 'Partial',
  'coming-soon': 'Coming soon',
} as const;

export const STATUSES = Object.keys(STATUS_NAMES) as (keyof typeof STATUS_NAMES)[];

/** The body of a `book` record. What it refers to may be gone, and every reader allows for that. */
export const bookBodySchema = z.object({
  status: z.enum(STATUSES, 'That is no status for a book.').default('populated'),
  /** What it is about. It gives nothing away, so it stands outside the spoiler warning. */
  text: lineSchema,
  /** The level that its heroes should start at. */
  level: wholeNumber('A level', 1, MAX_LEVEL).nullable().default(null),
  /** Who joins when it is finished. */
  recruit: z.enum(RECRUIT_IDS).nullable().default(null),
  /** An expedition starts at the first. */
  locations: z
    .array(locationSchema)
    .max(100, 'A book can have 100 locations at most.')
    .refine(haveOwnIds, 'Two locations have the same id.')
    .default([]),
});

export type BookBody = z.infer<typeof bookBodySchema>;

export interface Book extends BookBody {
  id: string;
  name: string;
  /** Its place among the guide's ten. Null for a GM's own. */
  number: number | null;
  /** `edited` is one of ours that the campaign has its own copy of. */
  origin: 'ours' | 'edited' | 'own';
}

/** Where an interaction is. Names repeat, so only the three ids together tell one from another. */
export const spotSchema = z.object({ book: idSchema, location: idSchema, interaction: idSchema });

export type Spot = z.infer<typeof spotSchema>;

export function locationIn({ locations }: BookBody, id: string | null): Location | undefined {
  return locations.find((location) => location.id === id);
}

export function interactionIn(
  location: Location | undefined,
  id: string | null,
): Interaction | undefined {
  return location?.interactions.find((interaction) => interaction.id === id);
}

export function isEndOf({ locations }: BookBody, location: Location): boolean {
  return locations.some(({ isEnd }) => isEnd)
    ? location.isEnd
    : locations.at(-1)?.id === location.id;
}

/** Why no expedition can enter it, or null. */
export function whyUnplayable({ name, status, locations }: Book): string | null {
  if (status === 'coming-soon') return `${name} is coming soon, and cannot be played yet.`;
  return locations.length === 0 ? `${name} has no location to start from.` : null;
}
