import * as z from 'zod';
import type { Table } from '@/lib/engine/actors';
import { tuningOf } from '@/lib/engine/fight/tuning';
import { wholeNumber } from '@/lib/engine/inputs';
import { parseOnce } from '@/lib/engine/parse-once';
import type { Fight } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import { itemsSchema } from '@/lib/prep/records/reward';
import { sum } from './fields';
import { figuresSchema } from './figures';
import { houseSchema, type House } from './house';
import { adjustmentsSchema, scalingSchema } from './rewards/chain';
import { houseOf } from './settings';
import { tierSchema } from './tiers';

const protectionSchema = z.object({
  party: wholeNumber('Protection', 0, 99).default(0),
  foes: wholeNumber('Protection', 0, 99).default(0),
});

const bountySchema = z.object({
  gold: sum('Gold').default(0),
  xp: sum('XP').default(0),
  items: itemsSchema.default([]),
});

const sideRollSchema = wholeNumber('A 2d6 roll', 2, 12).nullable().default(null);

/** What the GM chooses for a fight. */
export const termsSchema = z.object({
  /** Null is the Company's. */
  tier: tierSchema.nullable().default(null),
  /** Added to the AC of everyone on a side: cover, a ward, the high ground. */
  protection: protectionSchema.prefault({}),
  adjustments: adjustmentsSchema.prefault({}),
  /** What winning pays on top of the foes. A chest that is fought for pays this way only. */
  bounty: bountySchema.prefault({}),
  /** Each side's 2d6, if it was rolled at the table. */
  partyRoll: sideRollSchema,
  foesRoll: sideRollSchema,
});

/** All that a battle is played by. It is frozen as the battle starts. */
export const tuningSchema = z.object({
  tier: tierSchema,
  house: houseSchema,
  /** So that a creature that arrives late has the figures that the battle began with. */
  figures: figuresSchema,
  protection: protectionSchema,
  /** Null while the fight is being set up. */
  sideRolls: z.object({ party: z.int(), foes: z.int() }).nullable(),
  scaling: scalingSchema,
  bounty: bountySchema,
});

export type Terms = z.infer<typeof termsSchema>;
export type Tuning = z.infer<typeof tuningSchema>;

const readTuning = parseOnce(tuningSchema);

export function tuningIn(table: Table, fight: Fight): Tuning {
  return readTuning(tuningOf(table, fight));
}

/** The battle's own house values while there is one, and otherwise the campaign's. */
export function houseIn(table: Table, settings: unknown, fight = activeFight(table.state)): House {
  return fight ? tuningIn(table, fight).house : houseOf(settings);
}
