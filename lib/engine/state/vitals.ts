import * as z from 'zod';

/** A duration in a fight is a countdown of the starts, or the ends, of one turn in one fight. */
const countdownSchema = z.object({
  fightId: z.string(),
  /** The combatant, or the slot, whose turn is watched. */
  anchor: z.string(),
  edge: z.enum(['start', 'end']),
  left: z.int(),
  /** Whose turn the GM named. Null when they gave a number of rounds. */
  whose: z.string().nullable(),
  /** Set when it lasts so many of its bearer's turns. One `underWay` as it began is not counted. */
  ownTurns: z.enum(['counting', 'underWay']).optional(),
});

export const conditionSchema = z.object({
  name: z.string(),
  /** For the GM alone: "Str DC 12". */
  note: z.string(),
  secret: z.boolean(),
  /** With neither this nor `minutesLeft`, it lasts until it is removed. */
  countdown: countdownSchema.nullable(),
  /** Of game time. What is left is kept, and not when it ends, so the clock can be corrected. */
  minutesLeft: z.int().optional(),
  /** Who brought it about, where the rules care. */
  sourceId: z.string().optional(),
  /** Left out, the rule set's list of conditions says. */
  harmful: z.boolean().optional(),
  /** Conditions that come and go with it. */
  implies: z.array(z.string()).optional(),
  /** What the rule set notes about it, such as what a spell does each turn. */
  rules: z.record(z.string(), z.unknown()).optional(),
});

/** Another stat block, laid over someone. Their `hp` are the shape's while it lasts. */
const shapeSchema = z.object({
  /** The hash of its frozen stat block. */
  block: z.string(),
  maxHp: z.int(),
  /** What they go back to. */
  ownHp: z.int(),
  /** What players call it, if it is the stat block of an NPC with an alias. */
  alias: z.string().optional(),
  /** The name of the condition that brought it about, which would give it away. */
  condition: z.string().optional(),
});

export const vitalsSchema = z.object({
  hp: z.int(),
  tempHp: z.int(),
  conditions: z.array(conditionSchema),
  shape: shapeSchema.optional(),
  /** What the rule set notes about them, such as mana spent. */
  rules: z.record(z.string(), z.unknown()).optional(),
});

export type Countdown = z.infer<typeof countdownSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Vitals = z.infer<typeof vitalsSchema>;
