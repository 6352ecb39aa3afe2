import { z } from 'zod';
import { acSchema, maxHpSchema, wholeNumber } from '@/lib/engine/inputs';
import { ABILITIES, actionSchema, DAMAGE_TYPES } from './creature';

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
  resistances: damageTypesSchema,
  actions: z.array(actionSchema).max(9, 'A hero can have nine saved actions at most.').default([]),
});

export type HeroSheet = z.infer<typeof heroSheetSchema>;
