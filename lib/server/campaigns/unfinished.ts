// A campaign that is still being written has no prep revision yet. It is not listed, and its id has
// been given to nobody. Its date is that of its latest batch, which tells a crash from slow work.
import { now } from '../clock';
import { db, type Transaction } from '../database/database';

export const UNFINISHED = -1;
export const IS_WHOLE = { prepRevision: { not: UNFINISHED } };

/** Longer than a transaction may wait and run. */
const GIVEN_UP_MS = 2 * 60_000;

export async function keepAlive(tx: Transaction, id: string): Promise<void> {
  await tx.campaign.update({ where: { id }, data: { createdAt: new Date(now()) } });
}

/** Erases what a crash in mid-import left. */
export async function sweepUnfinished(): Promise<void> {
  const where = { prepRevision: UNFINISHED, createdAt: { lt: new Date(now() - GIVEN_UP_MS) } };
  if ((await db().campaign.count({ where })) > 0) await db().campaign.deleteMany({ where });
}
