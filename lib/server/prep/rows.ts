// The rows of many records at once, since one save may hold a whole site.
import type { PrepRecord } from '@/lib/prep/records';
import { now } from '../clock';
import type { Transaction } from '../database/database';
import { inBatches } from './in-batches';
import { keepVersions } from './keep-versions';
import { ERASED, storedFallout, storedRecord, type RecordRow } from './stored-record';

export type Rows = ReadonlyMap<string, RecordRow>;

/** One save, as it is being written. */
export interface Saving {
  tx: Transaction;
  campaignId: string;
  revision: number;
}

export async function readRows(
  tx: Transaction,
  campaignId: string,
  ids: readonly string[],
): Promise<Rows> {
  const batches = await inBatches(ids, (batch) =>
    tx.prepRecord.findMany({ where: { campaignId, id: { in: batch } }, omit: { fallout: true } }),
  );
  return new Map(batches.flat().map((row) => [row.id, row]));
}

export async function writeRows(
  { tx, campaignId, revision }: Saving,
  records: readonly PrepRecord[],
  rows: Rows,
): Promise<void> {
  const live = { revision, updatedAt: new Date(now()), deletedAt: null, fallout: null };
  const writes = records.map((record) => ({ record, body: storedRecord.write(record) }));
  const added = writes.filter(({ record }) => !rows.has(record.id));
  const restored = writes.filter(({ record, body }) => rows.get(record.id)?.body === body);
  const replaced = writes.flatMap(({ record, body }) => {
    const row = rows.get(record.id);
    return row && row.body !== body ? { row, next: record, body } : [];
  });

  await inBatches(added, (batch) =>
    tx.prepRecord.createMany({
      data: batch.map(({ record: { id, kind }, body }) => ({
        campaignId,
        id,
        kind,
        body,
        ...live,
      })),
    }),
  );
  await inBatches(
    restored.map(({ record }) => record.id),
    (ids) => tx.prepRecord.updateMany({ where: { campaignId, id: { in: ids } }, data: live }),
  );
  // A record in the bin can be written over too, as when a deleted recap is drafted afresh.
  const withText = replaced.filter(({ row }) => row.body !== ERASED);
  await inBatches(withText, (batch) => keepVersions(tx, campaignId, batch));
  for (const { row, body } of replaced) {
    await tx.prepRecord.updateMany({ where: { campaignId, id: row.id }, data: { body, ...live } });
  }
}

/** The first record deleted remembers the edits saved with it, for the bin to take back. */
export async function moveToBin(
  { tx, campaignId, revision }: Saving,
  ids: readonly string[],
  edits: [before: PrepRecord, after: PrepRecord][],
): Promise<void> {
  const deletedAt = new Date(now());
  const data = { revision, updatedAt: deletedAt, deletedAt, fallout: null };
  await inBatches(ids, (batch) =>
    tx.prepRecord.updateMany({ where: { campaignId, id: { in: batch } }, data }),
  );
  const [id] = ids;
  if (id === undefined || edits.length === 0) return;
  const fallout = storedFallout.write(edits);
  await tx.prepRecord.updateMany({ where: { campaignId, id }, data: { fallout } });
}
