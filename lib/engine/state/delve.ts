import * as z from 'zod';
import { drawnSchema } from '../drawn';

const lightSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** How long a fresh one burns. */
  turns: z.int(),
  /** At 0 it has burnt out, and stays in view until it is replaced or thrown away. */
  turnsLeft: z.int(),
  /** One that is put out keeps what it has left. */
  isLit: z.boolean(),
});

/** Something that the GM wants to be told of when its time comes. It is secret. */
const timerSchema = z.object({ id: z.string(), name: z.string(), turnsLeft: z.int() });

/** What a wandering check brought, until the GM fights it or lets it go. */
const encounterSchema = z.object({
  siteId: z.string(),
  roomId: z.string(),
  /** By the campaign's clock. A rest runs on past it. */
  at: z.int(),
  drawn: drawnSchema,
  /** Null for a sound or an event, where there is nobody to meet. */
  meeting: z
    .object({
      isPartySurprised: z.boolean(),
      areTheySurprised: z.boolean(),
      /** The total of 2d6. */
      reaction: z.int(),
    })
    .nullable(),
  working: z.array(z.string()),
});

/** What the party carries from site to site. Everything here is counted in turns. */
export const delveSchema = z.object({
  /** Each of these three counts turns spent in a site, from entering it. */
  turn: z.int().default(0),
  sinceCheck: z.int().default(0),
  sinceRest: z.int().default(0),
  lights: z.array(lightSchema).default([]),
  timers: z.array(timerSchema).default([]),
  /** In headlong flight nobody maps. */
  isFleeing: z.boolean().default(false),
  encounter: encounterSchema.nullable().default(null),
});

export type Light = z.infer<typeof lightSchema>;
export type Meeting = NonNullable<Encounter['meeting']>;
export type Encounter = z.infer<typeof encounterSchema>;
export type Delve = z.infer<typeof delveSchema>;
