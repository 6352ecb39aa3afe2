import * as z from 'zod';
import { domainSchema } from './domain';
import { restockedSchema, sectionStateSchema } from './restocking';

/** What has become of one line of a group's members. */
const strengthSchema = z.object({
  lineId: z.string(),
  /** What its count came to, once a fight has settled that. It holds until the count is rewritten. */
  mustered: z
    .object({ count: z.string(), size: z.int().min(0) })
    .nullable()
    .default(null),
  /** Below 0 when the GM has added to it. */
  lost: z.int().default(0),
  /** The damage that each wounded survivor carries, until the clock reaches `healedAt`. */
  wounds: z.array(z.int().min(1)).default([]),
  healedAt: z.int().default(0),
});

const groupStateSchema = z.object({
  id: z.string(),
  /** Null while it is at its post. */
  roomId: z.string().nullable().default(null),
  /** Its post's room when it last moved. If the GM has since given it another, it is there. */
  postRoomId: z.string().nullable().default(null),
  /** How far a patrol is through its round, which may pass one room twice. */
  step: z.int().min(0).default(0),
  /** It has heard the alarm. */
  isAlerted: z.boolean().default(false),
  /** It is gone from the site, whatever its strength. */
  isDrivenOff: z.boolean().default(false),
  /** Its room has been restocked since it was wiped out. */
  isReplaced: z.boolean().default(false),
  strength: z.array(strengthSchema).default([]),
  /** How it took to the party, on 2d6, if that has been rolled. */
  reaction: z.int().optional(),
});

const alarmSchema = z.object({
  roomId: z.string(),
  /** How many exits away it has been heard. */
  reach: z.int().min(0),
  /** By the campaign's clock. */
  raisedAt: z.int(),
});

/** A taking of some of a hoard's lines. */
const hoardPartSchema = z.object({
  hoardId: z.string(),
  /** That of its receipt. */
  source: z.string(),
  /** By their keys. */
  lines: z.array(z.string()),
  /** How many lines the hoard then had, with those that were gone. */
  outOf: z.int(),
  /** False while its receipt is reversed. */
  stands: z.boolean(),
});

/** What has happened in one site, under the site's id. Ids that are gone from it are ignored. */
export const siteStateSchema = z.object({
  id: z.string(),
  /** The party is in one site at most. */
  partyRoomId: z.string().nullable().default(null),
  /** The rooms on the players' map, in the order that they were revealed. */
  revealed: z.array(z.string()).default([]),
  /** The secret exits that the party knows of, by the ids of their ways. */
  waysFound: z.array(z.string()).default([]),
  /** The way by which the party came into its room. */
  cameBy: z.string().nullable().default(null),
  /** Stuck or locked doors that the party has opened, and doors that it has spiked shut. */
  waysOpened: z.array(z.string()).default([]),
  waysSpiked: z.array(z.string()).default([]),
  onSecondRoster: z.boolean().default(false),
  alarm: alarmSchema.nullable().default(null),
  /** A group that is not here is whole, and at its post. */
  groups: z.array(groupStateSchema).default([]),
  /** Those of which nothing is left. */
  hoardsTaken: z.array(z.string()).default([]),
  hoardParts: z.array(hoardPartSchema).default([]),
  /** Those that are sprung or disarmed. */
  trapsSpent: z.array(z.string()).default([]),
  sections: z.array(sectionStateSchema).default([]),
  restocked: restockedSchema,
  domain: domainSchema.prefault({}),
});

/** Game time, in minutes since the midnight that began day 1. A campaign opens at 08:00. */
export const clockSchema = z.object({
  minutes: z
    .int()
    .min(0)
    .default(8 * 60),
});

export type Strength = z.infer<typeof strengthSchema>;
export type GroupState = z.infer<typeof groupStateSchema>;
export type HoardPart = z.infer<typeof hoardPartSchema>;
export type Alarm = z.infer<typeof alarmSchema>;
export type SiteState = z.infer<typeof siteStateSchema>;
export type Clock = z.infer<typeof clockSchema>;

export function untouchedSite(id: string): SiteState {
  return siteStateSchema.parse({ id });
}

export function untouchedGroup(id: string): GroupState {
  return groupStateSchema.parse({ id });
}

export function fullStrength(lineId: string): Strength {
  return strengthSchema.parse({ lineId });
}
