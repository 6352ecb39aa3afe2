import * as z from 'zod';
import { prizeSchema } from '@/lib/prep/records/reward';
import { momentSchema } from './night/moment';
import { standingSchema } from './state/fight';
import { holdingSchema } from './state/party';

export const RECEIPT_REASONS = [
  'reward',
  'fight',
  'check',
  'opening',
  'spent',
  'lost',
  'used',
  'given',
  'split',
  'sold',
  'debt',
  'correction',
] as const;

/** It copies every name and sum that it needs, so that no later change can alter it. */
export const receiptSchema = z.object({
  kind: z.literal('receipt'),
  name: z.string(),
  reason: z.enum(RECEIPT_REASONS),
  lines: z.array(holdingSchema.extend({ holderName: z.string() })),
  working: z.array(z.string()),
  at: z.int(),
});

const foeRecordSchema = z.object({
  id: z.string(),
  /** With its letter: "Wracker B". */
  name: z.string(),
  /** What the tally counts it as: "Wracker". */
  kindName: z.string(),
  xp: z.int(),
  coin: z.int().optional(),
  standing: standingSchema,
  /** Its group, on a site's roster. */
  groupId: z.string().optional(),
});

export const fightRecordSchema = z.object({
  kind: z.literal('fight'),
  fightId: z.string(),
  plannedId: z.string().nullable(),
  place: z.object({ siteId: z.string(), roomId: z.string() }).optional(),
  name: z.string(),
  rounds: z.int(),
  /** Every hero fell. */
  isLost: z.literal(true).optional(),
  heroes: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      /** As things stood when the fight ended, however much later it is paid. */
      forfeitsXp: z.literal(true).optional(),
      hasFled: z.literal(true).optional(),
    }),
  ),
  foes: z.array(foeRecordSchema),
  stakes: z.object({ scaling: z.unknown(), bounty: prizeSchema.nullable() }).optional(),
  at: z.int(),
});

/** Marks one foe, or a fight's bounty, as paid. Each foe is a source of its own, so part payments never overlap. */
const claimSchema = z.object({ kind: z.literal('claim'), foeId: z.string() });

export const historyBodySchema = z.discriminatedUnion('kind', [
  receiptSchema,
  fightRecordSchema,
  claimSchema,
  momentSchema,
]);

export type Receipt = z.infer<typeof receiptSchema>;
export type ReceiptLine = Receipt['lines'][number];
export type FoeRecord = z.infer<typeof foeRecordSchema>;
export type FightRecord = z.infer<typeof fightRecordSchema>;
export type HistoryBody = z.infer<typeof historyBodySchema>;

export interface ChainLink {
  id: string;
  previousId: string | null;
  depth: number;
}

export interface HistoryRow<Body extends HistoryBody = HistoryBody> extends ChainLink {
  /** The reward, fight or typed entry that the row is about. Rows are looked up by it. */
  topic: string;
  /** No two live rows share a source. */
  source: string;
  sessionId: string | null;
  body: Body;
}

export const historyRowSchema = z.object({
  id: z.string(),
  previousId: z.string().nullable(),
  depth: z.int(),
  topic: z.string(),
  source: z.string(),
  sessionId: z.string().nullable(),
  body: historyBodySchema,
}) satisfies z.ZodType<HistoryRow>;

export function rewardTopic(rewardId: string): string {
  return `reward:${rewardId}`;
}

export function fightTopic(fightId: string): string {
  return `fight:${fightId}`;
}

export function rowsOfKind<Kind extends HistoryBody['kind']>(
  rows: readonly HistoryRow[],
  kind: Kind,
): HistoryRow<Extract<HistoryBody, { kind: Kind }>>[] {
  return rows.filter(
    (row): row is HistoryRow<Extract<HistoryBody, { kind: Kind }>> => row.body.kind === kind,
  );
}
