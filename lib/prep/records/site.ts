import * as z from 'zod';
import { chanceSchema, intervalSchema } from '../delve-settings';
import {
  idSchema,
  importedSchema,
  lineSchema,
  markdownSchema,
  nameSchema,
  optionalIdSchema,
  optionalNameSchema,
} from './fields';
import { assetsSchema, dangerSchema, tagsSchema } from './front';
import { optionalDiceSchema } from './random-table';

/** A dungeon, a manor or a town. Its levels, sections, rooms and groups each name it. */
export const siteSchema = z.object({
  kind: z.literal('site'),
  id: idSchema,
  name: nameSchema,
  /** The name that players know, if it is not the true one. */
  alias: optionalNameSchema,
  markdown: markdownSchema.default(''),
  /** What its second roster is called: "Night". Blank if it has none. */
  secondRoster: optionalNameSchema,
  /** How many turns pass before an alarm dies down. */
  alarmTurns: z
    .int('Use a whole number of turns.')
    .min(1, 'An alarm lasts at least 1 turn.')
    .max(144, 'An alarm lasts 144 turns at most, which is a day.')
    .default(12),
  imported: importedSchema,
});

/** Its place among its fellows, from the top. */
const numberSchema = z.int().min(0).max(100_000).default(1);

export const MAX_TREASURE = 1_000_000;

const DEPTH = 'A depth is a whole number from 1 to 100.';
const TREASURE = 'A level holds a whole number of Treasure, from 0 to 1,000,000.';
const WEIGHT = 'A weight is a whole number from 0 to 1,000.';
const DAYS = 'A section restocks after a whole number of days, from 1 to 3,650.';

/** One map. Everything on it is measured in squares, from the top left corner. */
export const levelSchema = z.object({
  kind: z.literal('level'),
  id: idSchema,
  siteId: idSchema,
  name: nameSchema,
  number: numberSchema,
  /** The picture that rooms are outlined on. Without one the rooms themselves are drawn. */
  imageId: optionalIdSchema,
  /** The same picture without keys and secret doors, to cut the players' map from. */
  playersImageId: optionalIdSchema,
  /** The picture's width. Outlines are in squares, so a sharper picture can take its place. */
  squaresAcross: z
    .number()
    .min(4, 'A map is at least 4 squares across.')
    .max(1000, 'A map is 1,000 squares across at most.')
    .default(40),
  tags: tagsSchema,
  /** How deep it counts as, for treasure and monsters. Null is its place among the levels. */
  depth: z.int(DEPTH).min(1, DEPTH).max(100, DEPTH).nullable().default(null),
  /** Its budget, in Treasure. Null until it is rolled or typed. */
  treasure: z.int(TREASURE).min(0, TREASURE).max(MAX_TREASURE, TREASURE).nullable().default(null),
  /** What the budget is rolled on. Blank follows the depth. */
  treasureDice: optionalDiceSchema.default(''),
  /** How the dice gave its budget. Blank for one that was typed. */
  treasureWorking: lineSchema,
  /** What is at stake on this front. */
  stakes: lineSchema,
  assets: assetsSchema,
});

/** A quadrant, a floor or a district. Its text is what holds in all its rooms. */
export const sectionSchema = z.object({
  kind: z.literal('section'),
  id: idSchema,
  siteId: idSchema,
  levelId: idSchema,
  name: nameSchema,
  number: numberSchema,
  markdown: markdownSchema.default(''),
  /** Those that it adds to its level's, and those of its level's that it does without. */
  tags: tagsSchema,
  droppedTags: tagsSchema,
  /** Its part of the level's budget, against the other sections' weights. */
  weight: z.int(WEIGHT).min(0, WEIGHT).max(1000, WEIGHT).default(1),
  /** Its four random tables. Without the first, the default frequency is rolled. */
  frequencyId: optionalIdSchema,
  monstersId: optionalIdSchema,
  dressingId: optionalIdSchema,
  wanderingId: optionalIdSchema,
  /** How many turns pass between wandering checks, and the chance in 6 that one finds something. */
  checkEvery: intervalSchema.default(6),
  encounterIn6: chanceSchema.default(1),
  restockDays: z.int(DAYS).min(1, DAYS).max(3650, DAYS).default(7),
  danger: dangerSchema.prefault({}),
  assets: assetsSchema,
  imported: importedSchema,
});

export type SiteRecord = z.infer<typeof siteSchema>;
export type Level = z.infer<typeof levelSchema>;
export type Section = z.infer<typeof sectionSchema>;
