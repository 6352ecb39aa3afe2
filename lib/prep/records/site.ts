import { z } from 'zod';
import {
  idSchema,
  importedSchema,
  markdownSchema,
  nameSchema,
  optionalIdSchema,
  optionalNameSchema,
} from './fields';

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
  imported: importedSchema,
});

export type SiteRecord = z.infer<typeof siteSchema>;
export type Level = z.infer<typeof levelSchema>;
export type Section = z.infer<typeof sectionSchema>;
