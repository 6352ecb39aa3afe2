import * as z from 'zod';
import { ABILITIES, DAMAGE_TYPES } from './terms';

/** In lower case, as a trait's text has them. */
export const WARDED_CONDITIONS = [
  'blinded',
  'charmed',
  'deafened',
  'frightened',
  'grappled',
  'paralyzed',
  'petrified',
  'poisoned',
  'prone',
  'restrained',
  'stunned',
  'unconscious',
] as const;

/** What a move may bring on its target. A trait names those that it answers to. */
const hazardSchema = z.enum([
  ...DAMAGE_TYPES,
  ...WARDED_CONDITIONS,
  'damage',
  'attack',
  'melee',
  'weapon',
  /** A ranged weapon that deals bludgeoning damage, such as a rock. */
  'hurled',
  'save',
  'magic',
  'spell',
  /** Magic missile, a line spell, or a ranged spell attack. */
  'ray',
  /** A Wisdom save that is no spell's, as turning undead is. */
  'turning',
  'tempHp',
]);

/** What a trait or a reaction does about the attacks, saves and damage that its owner meets. */
export const guardSchema = z.object({
  /** A Dexterity save for half leaves it none on a success, and half on a failure. */
  evades: z.boolean().optional(),
  /** Damage of this type heals it. */
  absorbs: z.enum(DAMAGE_TYPES).optional(),
  /** Spells of this level or lower do nothing to it against its will. */
  ignoresSpellsUpTo: z.int().min(0).max(9).optional(),
  ignoresRays: z.boolean().optional(),
  keepsForm: z.boolean().optional(),
  sleepless: z.boolean().optional(),
  invisible: z.boolean().optional(),
  neverHeals: z.boolean().optional(),
  /** On saves against any of these. With no abilities named, on a save of any. */
  advantage: z
    .object({ against: z.array(hazardSchema), abilities: z.array(z.enum(ABILITIES)).optional() })
    .optional(),
  /** The rest is the GM's to judge, who is reminded of it when one of these threatens. */
  watches: z.array(hazardSchema).optional(),
});

export type Hazard = z.infer<typeof hazardSchema>;
export type Guard = z.infer<typeof guardSchema>;
