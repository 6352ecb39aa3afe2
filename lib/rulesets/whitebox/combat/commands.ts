import * as z from 'zod';
import { hpSchema, targetsSchema, wholeNumber } from '@/lib/engine/inputs';
import { idSchema } from '@/lib/prep/records/fields';
import { sideSchema } from '@/lib/prep/records/planned-fight';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { sideDieSchema } from './terms';

const modifierSchema = wholeNumber('A modifier', -20, 20).default(0);
const twoDiceSchema = wholeNumber('A roll of 2d6', 2, 12).nullable().default(null);

const strikeSchema = z.object({
  actorId: idSchema,
  /** Its place among the actor's attacks, from 0. */
  attack: z.int().min(0).default(0),
  /** Left empty, anyone in sight on the other side. */
  targetIds: z.array(idSchema).max(MAX_COMBATANTS).default([]),
  modifier: modifierSchema,
});

const attackSchema = strikeSchema.extend({ type: z.literal('combat.attack') });

/** The actor attacks with all of its kind who have yet to strike. */
const mobAttackSchema = strikeSchema.extend({
  type: z.literal('combat.mobAttack'),
  reach: wholeNumber('The number who can reach', 1, MAX_COMBATANTS).nullable().default(null),
  /** What real dice came to: how many hit, and their damage in all. */
  hits: wholeNumber('The number of hits', 0, 10_000).nullable().default(null),
  damage: hpSchema.nullable().default(null),
});

export const combatCommandSchema = z.discriminatedUnion('type', [
  attackSchema,
  mobAttackSchema,
  z.object({ type: z.literal('combat.pass'), actorIds: targetsSchema }),
  z.object({ type: z.literal('combat.save'), actorIds: targetsSchema, modifier: modifierSchema }),
  z.object({ type: z.literal('combat.initiative'), party: sideDieSchema, foes: sideDieSchema }),
  z.object({ type: z.literal('combat.morale'), side: sideSchema, roll: twoDiceSchema }),
  z.object({ type: z.literal('combat.waiveMorale'), side: sideSchema }),
  z.object({ type: z.literal('combat.reaction'), roll: twoDiceSchema }),
]);

export type CombatCommand = z.output<typeof combatCommandSchema>;
export type AttackCommand = z.output<typeof attackSchema>;
export type MobAttackCommand = z.output<typeof mobAttackSchema>;
