import * as z from 'zod';
import { effectSchema, lastsSchema } from '../effect';
import { damageSchema, diceSchema } from '../parts';
import { ABILITIES } from '../terms';

export const CREATURE_TYPES = [
  'aberration',
  'beast',
  'celestial',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'fiend',
  'giant',
  'humanoid',
  'monstrosity',
  'ooze',
  'plant',
  'undead',
] as const;

/**
 * The figures of one spell, as the tracker applies them. One with none of the effects below is
 * still cast: it spends its slot and takes concentration, and the rest is the GM's.
 */
export const spellRuleSchema = z.strictObject({
  name: z.string(),
  /** What stat blocks also call it. */
  aliases: z.array(z.string()).optional(),
  /** 0 for a cantrip. */
  level: z.int().min(0).max(9),
  isReaction: z.boolean().optional(),
  concentration: z.boolean().optional(),
  /** How long the concentration, and any effect with no span of its own, lasts. */
  lasts: lastsSchema.optional(),
  /** Left out, it has no target that the tracker need know of. */
  aim: z.enum(['self', 'one', 'several']).optional(),
  /** It is meant for the caster's own side. */
  friendly: z.boolean().optional(),
  /** The one type of creature that it affects, or those that it does not. */
  only: z.enum(CREATURE_TYPES).optional(),
  spares: z.array(z.enum(CREATURE_TYPES)).optional(),
  /** It does nothing to whoever cannot be charmed, though it does not leave them charmed. */
  charms: z.boolean().optional(),

  attack: z.enum(['melee', 'ranged']).optional(),
  /** Rays or darts, each rolled by itself and shared among the targets. */
  strikes: z.int().min(1).optional(),
  save: z.object({ ability: z.enum(ABILITIES), half: z.boolean().optional() }).optional(),
  damage: damageSchema.optional(),
  /** Each is dealt instead of `damage`. */
  choices: z.array(z.object({ label: z.string(), damage: damageSchema })).optional(),
  heal: diceSchema.optional(),
  /** Its healing is one total, which the targets share. */
  sharesHealing: z.boolean().optional(),
  tempHp: diceSchema.optional(),
  pool: diceSchema.optional(),
  /** The caster's spellcasting modifier is added to its damage, healing or temporary HP. */
  addsModifier: z.boolean().optional(),
  /**
   * Left on a target that is hit, that fails the save, or that there is neither for. It has the
   * spell's name and span unless it has a name of its own. `{dc}` in its note is the caster's DC.
   */
  effect: effectSchema.partial({ name: true }).optional(),
  /** Left on the caster, whoever else it is aimed at: the beam of a moonbeam. */
  area: effectSchema.partial({ name: true }).optional(),
  /** Ends the dying of a hero at 0 HP. */
  stabilises: z.boolean().optional(),
  summons: z.object({ turnsHostile: z.boolean() }).optional(),
  transforms: z.boolean().optional(),
  /** Whoever it transforms keeps their own Intelligence, Wisdom and Charisma. */
  keepsMind: z.boolean().optional(),
  /** It does nothing to whoever has the shield spell up. */
  stoppedByShield: z.boolean().optional(),
  /** Its area is a line, which a tarrasque's carapace turns aside. */
  isLine: z.boolean().optional(),
  /** While it lasts it can be used again with no slot, as call lightning is. */
  repeats: z.boolean().optional(),
  /** Casting only sets it up. Its attack, save and damage are for each use after that. */
  waits: z.boolean().optional(),

  /**
   * What each slot level above its own adds or, for a cantrip, each of levels 5, 11 and 17. The
   * dice go to its first damage, healing or pool, and to the damage that its effect deals.
   */
  higher: z
    .object({
      dice: diceSchema.optional(),
      strikes: z.int().min(1).optional(),
      /** It grows only once in so many levels. */
      every: z.int().min(2).optional(),
    })
    .optional(),
  /** What the tracker leaves to the GM of a spell, in our own words. */
  byHand: z.string().optional(),
});

export type SpellRule = z.infer<typeof spellRuleSchema>;
