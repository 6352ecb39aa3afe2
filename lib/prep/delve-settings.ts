import * as z from 'zod';
import ours from '@/content/delve.json' with { type: 'json' };

const MOST_TURNS = 1000;

const CHANCE = 'A chance is a whole number from 0 to 6.';
export const chanceSchema = z.int(CHANCE).min(0, CHANCE).max(6, CHANCE);

const TURNS = 'Use a whole number of turns, from 1 to 1,000.';
export const turnsSchema = z.int(TURNS).min(1, TURNS).max(MOST_TURNS, TURNS);

const INTERVAL = 'Use a whole number of turns, from 0 to 1,000.';
/** 0 is never. */
export const intervalSchema = z.int(INTERVAL).min(0, INTERVAL).max(MOST_TURNS, INTERVAL);

export const lightKindSchema = z.object({
  name: z.string().trim().min(1, 'Give the light a name.').max(40, 'That name is too long.'),
  turns: turnsSchema,
  /** The item that lighting one uses up, if anyone has it. */
  uses: z.string().trim().max(200, 'That name is too long.').default(''),
});

/** The delve's house values. */
export const delveSettingsSchema = z.object({
  lights: z
    .array(lightKindSchema)
    .min(1, 'Keep at least one kind of light.')
    .max(8, 'There can be 8 kinds of light at most.')
    .default(ours.lights),
  /** One turn in this many is for rest. */
  restEvery: intervalSchema.default(ours.restEvery),
  surpriseIn6: chanceSchema.default(ours.surpriseIn6),
  listenIn6: chanceSchema.default(ours.listenIn6),
  forceIn6: chanceSchema.default(ours.forceIn6),
  searchIn6: chanceSchema.default(ours.searchIn6),
  /** Going from room to room spends a turn, except in flight or in a fight. */
  movesTakeATurn: z.boolean().default(false),
});

export type LightKind = z.infer<typeof lightKindSchema>;
export type DelveSettings = z.infer<typeof delveSettingsSchema>;
