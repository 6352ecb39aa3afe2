import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { idSchema, lineSchema, nameSchema } from '@/lib/prep/records/fields';
import { elementSchema } from './elements';
import { chance, modifier, optionalDiceSchema } from './fields';
import { statusNameSchema } from './statuses';

export const TARGETS = ['enemy', 'enemies', 'ally', 'allies', 'self'] as const;

const inflictedSchema = z.object({
  name: statusNameSchema,
  chance: chance('A chance').default(100),
  /** For Frozen, against someone who resists frost. Null is half the chance, rounded down. */
  resistedChance: chance('A resisted chance').nullable().default(null),
  /** A fixed chance is the same at every tier. */
  isFixed: z.boolean().default(false),
  /** Null lasts as long as the status usually does. */
  turns: wholeNumber('Turns', 1, 99).nullable().default(null),
});

/** What anyone can do with a turn: a blow, a spell, a stance or a supply. */
export const actionSchema = z.object({
  id: idSchema,
  name: nameSchema,
  text: lineSchema,
  /** A weapon is physical. A spell gains nothing from weapon rank. A supply adds no bonus at all. */
  kind: z.enum(['weapon', 'spell', 'supply']).default('weapon'),
  /** In mana or stamina. */
  cost: wholeNumber('A cost', 0, 99).default(0),
  targets: z.enum(TARGETS).default('enemy'),
  /** Takes effect with no attack roll. Whatever is aimed at one's own side always does. */
  isAutomatic: z.boolean().default(false),
  accuracy: modifier('Accuracy').default(0),
  /** What its dice do. To restore is to give back mana or stamina. */
  effect: z.enum(['damage', 'heal', 'restore', 'none']).default('damage'),
  /** Blank is the user's own damage die. */
  dice: optionalDiceSchema.default(''),
  element: elementSchema.nullable().default(null),
  /** Someone who Defends takes less from it. */
  isLessenedByDefend: z.boolean().default(false),
  status: inflictedSchema.nullable().default(null),
  cures: z.array(statusNameSchema).max(20).default([]),
});

export type Action = z.infer<typeof actionSchema>;
export type Inflicted = z.infer<typeof inflictedSchema>;

export function isHostile({ targets }: Action): boolean {
  return targets === 'enemy' || targets === 'enemies';
}

export function needsAttackRoll(action: Action): boolean {
  return isHostile(action) && !action.isAutomatic;
}

export function haveOwnIds(actions: readonly { id: string }[]): boolean {
  return new Set(actions.map(({ id }) => id)).size === actions.length;
}
