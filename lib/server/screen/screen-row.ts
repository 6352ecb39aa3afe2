import { plainSql, type Transaction } from '../database/database';
import type { BackdropSource } from '../table/backdrop';

/** A screen's row, with what its view is built from. */
export interface ScreenRow extends BackdropSource {
  token: string;
  showing: string;
  view: string;
  sequence: number;
}

/** Every command reads this, and Prisma would send two queries for it. */
export async function readScreenRow(tx: Transaction, campaignId: string): Promise<ScreenRow> {
  const [row] = await plainSql<ScreenRow>(tx)`
    SELECT "token", "showing", "view", "sequence", "id", "name", "ruleSet", "settings", "prepRevision"
    FROM "Screen" JOIN "Campaign" ON "id" = "campaignId" WHERE "campaignId" = ${campaignId}`;
  if (!row) throw new Error('A campaign has no screen.');
  return { ...row, sequence: Number(row.sequence), prepRevision: Number(row.prepRevision) };
}

export async function writeScreenRow(
  tx: Transaction,
  campaignId: string,
  { showing, view, sequence }: Pick<ScreenRow, 'showing' | 'view' | 'sequence'>,
): Promise<void> {
  await plainSql(tx)`
    UPDATE "Screen" SET "showing" = ${showing}, "view" = ${view}, "sequence" = ${sequence}
    WHERE "campaignId" = ${campaignId}`;
}
