import * as z from 'zod';
import { findActor, isOut, type Table } from '@/lib/engine/actors';
import { actionSchema } from '../action';
import { hasMovedOn, perceptionTaskSchema } from '../expedition/perception-task';

/** An action under way, with its user's numbers as they stood when it was chosen. */
const deedSchema = z.object({
  actorId: z.string(),
  /** Null outside a fight. */
  fightId: z.string().nullable(),
  action: actionSchema,
  dice: z.string(),
  bonus: z.int(),
  multipliers: z.array(z.object({ name: z.string(), percent: z.int() })),
  chances: z.object({ chance: z.int(), resistedChance: z.int() }).nullable(),
  /** What it cost, in words: "1 stamina". Blank if it was free. */
  spent: z.string().default(''),
});

const tickSchema = z.object({ name: z.string(), dice: z.string(), heals: z.boolean() });

export const oddwaterTaskSchema = z.discriminatedUnion('step', [
  z.object({
    step: z.literal('attack'),
    deed: deedSchema,
    targetId: z.string(),
    terms: z.string(),
    /** As it was when the attack was made, however long the roll waits. */
    armour: z.object({ ac: z.int(), unprotected: z.int(), working: z.string() }),
    /** The same, as far as players know of it. */
    seenArmour: z.object({ ac: z.int(), unprotected: z.int() }),
  }),
  z.object({
    step: z.literal('amount'),
    deed: deedSchema,
    targetIds: z.array(z.string()),
    /** The attack roll that led here, for the log. */
    working: z.array(z.string()),
  }),
  z.object({ step: z.literal('status'), deed: deedSchema, targetId: z.string(), chance: z.int() }),
  z.object({
    step: z.literal('turnStart'),
    actorId: z.string(),
    fightId: z.string(),
    /** The first is the one being rolled. */
    ticks: z.array(tickSchema),
  }),
  perceptionTaskSchema,
]);

export type Deed = z.infer<typeof deedSchema>;
export type Tick = z.infer<typeof tickSchema>;
export type OddwaterTask = z.infer<typeof oddwaterTaskSchema>;
export type TaskAt<Step extends OddwaterTask['step']> = Extract<OddwaterTask, { step: Step }>;

/** Whoever it was for is out of it, the fight whose turn it started is over, or the place is left. */
export function isMoot(table: Table, task: OddwaterTask): boolean {
  const isGone = (id: string): boolean => {
    const actor = findActor(table, id);
    return !actor || isOut(actor);
  };
  if (task.step === 'perception') return hasMovedOn(table, task);
  if (task.step === 'amount') return task.targetIds.every(isGone);
  if (task.step !== 'turnStart') return isGone(task.targetId);
  return isGone(task.actorId) || !table.state.fights.some(({ id }) => id === task.fightId);
}
