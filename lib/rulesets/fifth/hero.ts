import * as z from 'zod';
import { acSchema, maxHpSchema, wholeNumber } from '@/lib/engine/inputs';
import { ABILITIES, actionSchema, DAMAGE_TYPES, SKILLS } from './creature';

const damageTypesSchema = z.array(z.enum(DAMAGE_TYPES)).max(DAMAGE_TYPES.length).default([]);

/** The few numbers that the table needs. The player's own sheet has the rest. */
export const heroSheetSchema = z.object({
  level: wholeNumber('Level', 1, 20),
  ac: acSchema,
  maxHp: maxHpSchema,
  initiative: wholeNumber('The initiative modifier', -20, 30),
  passivePerception: wholeNumber('Passive Perception', 0, 50),
  /** What the GM calls them: "Dwarf cleric". */
  calling: z.string().trim().max(100).default(''),
  saves: z.partialRecord(z.enum(ABILITIES), wholeNumber('A save', -20, 30)).default({}),
  /** Bonuses by the skill's name. Perception's follows from the passive score. */
  skills: z.partialRecord(z.enum(Object.keys(SKILLS)), wholeNumber('A skill', -20, 30)).optional(),
  resistances: damageTypesSchema,
  actions: z.array(actionSchema).max(9, 'A hero can have nine saved actions at most.').default([]),
  /** Their spell attack and spellcasting modifier follow from it. */
  spellDc: wholeNumber('The spell save DC', 1, 40).optional(),
  /** Spells that they often cast, by name, which get number keys after their saved actions. */
  spells: z
    .array(z.string().max(60))
    .max(30, 'A hero can have 30 saved spells at most.')
    .optional(),
  /** How many of each level, from the first. Left out, the player keeps count. */
  slots: z
    .array(wholeNumber('Spell slots', 0, 9))
    .max(9)
    .optional(),
  /** Their slots come back after a short rest, as a warlock's do. */
  slotsPerRest: z.boolean().optional(),
});

export type HeroSheet = z.infer<typeof heroSheetSchema>;
