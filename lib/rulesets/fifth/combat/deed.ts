import * as z from 'zod';
import { edgeSchema, reactionKindSchema, summonsSchema } from '../commands';
import { ACTION_LISTS, moveSchema } from '../creature';
import { effectSchema, lastsSchema } from '../effect';

/** One attack at one target, or one effect on all its targets. */
const strikeSchema = z.object({
  move: moveSchema,
  targetIds: z.array(z.string()),
  edge: edgeSchema.optional(),
  /** It is held back if the strikes before it have brought its target down. */
  sparesTheFallen: z.boolean().optional(),
});

const reactionSchema = z.object({
  kind: reactionKindSchema,
  reactorId: z.string(),
  blow: z.string().optional(),
  /** Set when it was cast as a spell: its level, and the counter that pays for it. */
  way: z.object({ slot: z.int(), key: z.string().optional() }).optional(),
});

/**
 * An action or spell, whole, as it was when it was used. No later edit can change a waiting roll,
 * and it can be played again from the start when someone reacts.
 */
export const deedSchema = z.object({
  id: z.string(),
  actorId: z.string(),
  name: z.string(),
  /** An `aside` is what an effect does by itself as a turn starts or ends. */
  kind: z.enum(['action', 'spell', 'aside']),
  /** The part of the stat block that an action comes from. */
  list: z.enum(ACTION_LISTS).optional(),
  costs: z.array(z.object({ key: z.string(), amount: z.int() })),
  strikes: z.array(strikeSchema),
  total: z.int().optional(),
  casting: z.object({ spell: z.string(), slot: z.int() }).optional(),
  /** Set when it begins a concentration, whose key is the deed's id. */
  concentration: z.object({ lasts: lastsSchema.optional(), endsWithLast: z.boolean() }).optional(),
  /** The key of the concentration with which its effects end. */
  sustainedBy: z.string().optional(),
  /** What stays on the caster. */
  keeps: effectSchema.optional(),
  summons: summonsSchema.extend({ turnsHostile: z.boolean() }).optional(),
  /** The creature that its effect turns a target into. */
  shapeId: z.string().optional(),
  stabilises: z.boolean().optional(),
  /** For an aside: the condition that it comes from, and whether a successful save ends that. */
  from: z.object({ bearerId: z.string(), condition: z.string(), ends: z.boolean() }).optional(),
  reactions: z.array(reactionSchema),
});

export type Strike = z.infer<typeof strikeSchema>;
export type Reaction = z.infer<typeof reactionSchema>;
export type Deed = z.infer<typeof deedSchema>;

/** A blow is what one strike does to one target. */
export function blowKey(strike: number, targetId: string): string {
  return `${strike}:${targetId}`;
}

export function isAmended(deed: Deed, kind: Reaction['kind'], blow?: string): boolean {
  return deed.reactions.some((reaction) => reaction.kind === kind && reaction.blow === blow);
}

export function strikeOf({ strikes }: Deed, place: number): Strike {
  const strike = strikes[place];
  if (!strike) throw new Error(`The deed has no strike ${place}.`);
  return strike;
}

/** ", 2 of 3" for one of a spell's several rays or darts, whose prompts would be alike. */
export function whichOf({ kind, strikes }: Deed, place: number): string {
  return kind === 'spell' && strikes.length > 1 ? `, ${place + 1} of ${strikes.length}` : '';
}
