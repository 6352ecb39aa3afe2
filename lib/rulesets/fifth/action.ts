import * as z from 'zod';
import { effectSchema } from './effect';
import { guardSchema } from './guard';
import { damageSchema, diceSchema } from './parts';
import { ABILITIES, DAMAGE_TYPES } from './terms';

export const saveSchema = z.object({
  ability: z.enum(ABILITIES),
  dc: z.int(),
  /** Whether a success takes half damage rather than none. */
  half: z.boolean(),
  /** Damage after a hit that depends on this save. A critical never doubles it. */
  damage: damageSchema.optional(),
  /** What a failure leaves on the target. */
  effect: effectSchema.optional(),
  /** Set when only the GM can tell whether it is called for: "If the target is not an elf". */
  when: z.string().optional(),
  /** Whoever saves, at once or later, is safe from this action for a day. */
  thenImmune: z.boolean().optional(),
});

/** One thing that can be done to a target. */
export const moveSchema = z.object({
  name: z.string().min(1),
  text: z.string(),
  toHit: z.int().optional(),
  range: z.enum(['melee', 'ranged', 'either']).optional(),
  /** A spell, an effect that its text calls magic, or an attack with a magical weapon. */
  magical: z.boolean().optional(),
  /** Whom it is aimed at. Left out, an attack has one target and a save several. */
  aim: z.enum(['self', 'one', 'several']).optional(),
  /** What a plain hit deals or, with no attack roll, a failed save. With neither it always lands. */
  damage: damageSchema.optional(),
  /** Each is dealt instead of `damage`, whole: two-handed, a swarm at half HP. */
  choices: z.array(z.object({ label: z.string(), damage: damageSchema })).optional(),
  save: saveSchema.optional(),
  /** What it leaves on a target that is hit, with no save. */
  effect: effectSchema.optional(),
  /** What its text says of a target that it brings to 0 HP. */
  atZero: z
    .object({
      text: z.string(),
      /** Set when only its damage of this type counts. */
      type: z.enum(DAMAGE_TYPES).optional(),
      stabilises: z.boolean().optional(),
    })
    .optional(),
  heal: diceSchema.optional(),
  /** Its healing is one total for all its targets, spent on the weakest first. */
  sharesHealing: z.boolean().optional(),
  tempHp: diceSchema.optional(),
  /** The HP of creatures that it can affect, spent on the weakest first. */
  pool: diceSchema.optional(),
});

/** One way to take a multiattack. Each attack is named as its action is, less any brackets. */
const routineSchema = z.object({
  attacks: z.array(z.object({ action: z.string(), count: z.int().min(1).max(20) })).min(1),
});

export const spellcastingSchema = z.object({
  dc: z.int().optional(),
  toHit: z.int().optional(),
  ability: z.enum(ABILITIES).optional(),
  /** As a spellcaster, which is what cantrips grow with. */
  level: z.int().optional(),
  /** How many of each level, from the first. */
  slots: z.array(z.int().min(0)).max(9),
  spells: z.array(
    z.object({
      /** As printed, less any brackets and asterisks. */
      name: z.string(),
      /** Left out, it takes a slot, unless it is a cantrip. */
      uses: z.union([z.literal('atWill'), z.int().min(1)]).optional(),
      /** Spells with the same pool share their uses. Left out, each has its own. */
      pool: z.string().optional(),
    }),
  ),
});

/** An entry of a stat block, or a hero's saved action. */
export const actionSchema = moveSchema.extend({
  /** The lowest face of a d6 that recharges it. */
  recharge: z.int().min(1).max(6).optional(),
  /** `rest` comes back after any rest, and `day` after a long one. */
  uses: z.object({ count: z.int().min(1).max(99), per: z.enum(['rest', 'day']) }).optional(),
  /** In legendary actions. Left out, one. */
  cost: z.int().min(1).optional(),
  /** Other actions that it consists of: a multiattack, or a legendary "makes a tail attack". */
  routines: z.array(routineSchema).optional(),
  /** Effects to choose from, which share its recharge: a metallic dragon's breaths. */
  options: z.array(moveSchema).optional(),

  spellcasting: spellcastingSchema.optional(),
  regeneration: z
    .object({
      hp: z.int().min(1),
      /** Damage of these types stops it for the creature's next turn. */
      stoppedBy: z.array(z.enum(DAMAGE_TYPES)),
    })
    .optional(),
  /** A trait that the rules apply. Legendary resistance counts its `uses`. */
  grants: z.enum(['legendaryResistance', 'magicResistance', 'undeadFortitude']).optional(),
  /** When to remind the GM of a trait that is theirs to apply: as it attacks, or drops to 0 HP. */
  cue: z.enum(['attack', 'death']).optional(),
  guard: guardSchema.optional(),
});

export type Save = z.infer<typeof saveSchema>;
export type Move = z.infer<typeof moveSchema>;
export type Routine = z.infer<typeof routineSchema>;
export type Spellcasting = z.infer<typeof spellcastingSchema>;
export type Action = z.infer<typeof actionSchema>;
