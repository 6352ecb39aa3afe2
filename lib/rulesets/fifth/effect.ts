import * as z from 'zod';
import { damageSchema, diceSchema } from './parts';
import { ABILITIES, DAMAGE_TYPES } from './terms';

export const LONGEST_NAME = 60;
export const LONGEST_NOTE = 200;
export const ROUNDS_IN_A_MINUTE = 10;

const leanSchema = z.enum(['advantage', 'disadvantage']);

/** Up to a minute is counted in rounds. Anything longer runs down with the campaign's clock. */
export const lastsSchema = z.union([
  z.object({ rounds: z.int().min(1) }),
  z.object({ minutes: z.int().min(1) }),
  /** "Until the end of its next turn". */
  z.object({ until: z.enum(['start', 'end']), of: z.enum(['source', 'bearer']) }),
]);

/** A spell's table leaves the DC out, and its caster's is put in. */
const laterSaveSchema = z.object({ ability: z.enum(ABILITIES), dc: z.int().optional() });

/** What an effect does as a turn starts or ends: a save, damage, or a save against damage. */
export const eachTurnSchema = z.object({
  at: z.enum(['start', 'end']),
  /**
   * Whose turn. Left out, the bearer's. With the others the effect is an area that its bearer keeps
   * up, and since there is no map the GM is asked each time whether they stand in it.
   */
  whose: z.enum(['opponents', 'anyone']).optional(),
  save: laterSaveSchema.optional(),
  /** What a failed save deals or, with no save, is always dealt. */
  damage: damageSchema.optional(),
  half: z.boolean().optional(),
  tempHp: z.int().min(0).optional(),
  /** A success ends the effect. */
  ends: z.boolean().optional(),
});

/** A die that is added to a roll, or taken from it: "+1d4", "-1d4". */
const signedDieSchema = z.string().regex(/^[+-]\d*d?\d+$/, 'Write it as +1d4 or -1d4.');

/** Something that stays on a creature: a condition that an action inflicts, or a spell. */
export const effectSchema = z.object({
  /** A condition's own name, or the spell's. */
  name: z.string().min(1).max(LONGEST_NAME),
  /** Conditions that come and go with it: hold person's Paralyzed. */
  implies: z.array(z.string()).optional(),
  /** For the GM, in a few words: "escape DC 13". */
  note: z.string().max(LONGEST_NOTE).optional(),
  /** Set when only the GM can tell whether it applies: "If the target is Large or smaller". */
  when: z.string().optional(),
  harmful: z.boolean().optional(),
  /** Left out, until it is removed. */
  lasts: lastsSchema.optional(),

  ac: z.int().optional(),
  acAtLeast: z.int().optional(),
  attackDie: signedDieSchema.optional(),
  saveDie: signedDieSchema.optional(),
  /** On the bearer's attacks, on attacks against the bearer, and on the bearer's saves. */
  attacks: leanSchema.optional(),
  attacked: leanSchema.optional(),
  saves: z.partialRecord(z.enum(ABILITIES), leanSchema).optional(),
  /** Added to the bearer's hits, or to its source's hits on the bearer. No type takes the hit's. */
  extraDamage: z
    .object({
      by: z.enum(['bearer', 'source']),
      dice: diceSchema,
      type: z.enum(DAMAGE_TYPES).optional(),
      weaponsOnly: z.boolean().optional(),
    })
    .optional(),
  resists: z
    .object({ types: z.array(z.enum(DAMAGE_TYPES)), nonmagicalOnly: z.boolean() })
    .optional(),
  /** Conditions that the bearer cannot be given. */
  immuneTo: z.array(z.string()).optional(),
  /** The bearer regains no HP. */
  stopsHealing: z.boolean().optional(),

  /** The bearer takes damage, makes an attack roll, attacks or casts a spell, or is attacked. */
  endsOn: z.array(z.enum(['damage', 'attacking', 'acting', 'attacked'])).optional(),
  /** Damage gives the bearer a save, which ends it on a success. */
  saveOnDamage: laterSaveSchema.extend({ advantage: z.boolean().optional() }).optional(),
  eachTurn: eachTurnSchema.optional(),
  /** Damage to the bearer that no save stops, on their turns or, once swallowed, on its source's. */
  ongoing: z
    .object({
      at: z.enum(['start', 'end']),
      of: z.enum(['source', 'bearer']),
      damage: damageSchema,
    })
    .optional(),
});

export type Lasts = z.infer<typeof lastsSchema>;
export type EachTurn = z.infer<typeof eachTurnSchema>;
export type Effect = z.infer<typeof effectSchema>;
