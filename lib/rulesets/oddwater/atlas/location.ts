import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { idSchema, lineSchema, nameSchema, optionalNameSchema } from '@/lib/prep/records/fields';
import { haveOwnIds } from '../action';
import { requirementsSchema } from '../challenges/challenge';
import { interactionSchema } from './interaction';

/** A map is this many units across and down. */
export const MAP_SIZE = { width: 100, height: 60 };

export const MAX_INTERACTIONS = 40;
/** Of chatter, and of Perception checks, in one location. */
export const MAX_PASSIVES = 3;
export const MAX_CHATTER_LINES = 6;

export const wordsSchema = z
  .string()
  .trim()
  .min(1, 'A line needs some words.')
  .max(500, 'A line can be 500 characters at most.');

/** It leads onward from the location that lists it. Once walked, it can be walked back. */
const pathSchema = z.object({
  to: idSchema,
  /** What the way is like: "The low road". */
  name: optionalNameSchema,
  /** Taking one such path closes the location's other such paths for the rest of the run. */
  isExclusive: z.boolean().default(false),
  isOneWay: z.boolean().default(false),
});

export const chatterSchema = z.object({
  id: idSchema,
  /** The next hero in turn speaks each line. One that names a `hero` is theirs, or goes unsaid. */
  lines: z
    .array(z.object({ text: wordsSchema, hero: optionalNameSchema }))
    .min(1, 'Chatter needs a line.')
    .max(MAX_CHATTER_LINES, `Chatter can have ${MAX_CHATTER_LINES} lines at most.`),
});

/** What a hero says on a success. A failure passes in silence. */
const perceptionSchema = z.object({ id: idSchema, text: wordsSchema });

function listOf<Entry extends { id: string }>(
  entry: z.ZodType<Entry>,
  what: string,
  most: number,
): z.ZodDefault<z.ZodArray<z.ZodType<Entry>>> {
  return z
    .array(entry)
    .max(most, `A location can have ${most} ${what} at most.`)
    .refine(haveOwnIds, `Two of a location's ${what} have the same id.`)
    .default([]);
}

export const locationSchema = z.object({
  /** Unique within its book. */
  id: idSchema,
  name: nameSchema,
  /** What the Company sees on arriving. The players' screen shows it. */
  text: lineSchema,
  /** For the GM alone. */
  note: lineSchema,
  x: wholeNumber('A place across the map', 0, MAP_SIZE.width),
  y: wholeNumber('A place down the map', 0, MAP_SIZE.height),
  /** The book can be finished here. If no location says so, the last one does. */
  isEnd: z.boolean().default(false),
  /** What it takes to come in, and to go on from here. */
  entry: requirementsSchema,
  exit: requirementsSchema,
  paths: z.array(pathSchema).max(20, 'A location can have 20 paths at most.').default([]),
  interactions: listOf(interactionSchema, 'interactions', MAX_INTERACTIONS),
  chatter: listOf(chatterSchema, 'pieces of chatter', MAX_PASSIVES),
  perception: listOf(perceptionSchema, 'Perception checks', MAX_PASSIVES),
});

export type Location = z.infer<typeof locationSchema>;
export type Path = z.infer<typeof pathSchema>;
export type Chatter = z.infer<typeof chatterSchema>;
