import { ownersFirst, type BinEntry, type OpenedBinEntry } from '@/lib/prep/recovery/bin';
import { db, transaction } from '../database/database';
import { RequestError } from '../http/request-error';
import { inBatches } from './in-batches';
import { lockPrep, raisePrepRevision } from './prep-revision';
import { ERASED, storedFallout, storedRecord } from './stored-record';

const IN_THE_BIN = { deletedAt: { not: null }, body: { not: ERASED } };

function entriesOf(rows: { revision: number; body: string; updatedAt: Date }[]): BinEntry[] {
  const entries = new Map<number, BinEntry>();
  for (const { revision, body, updatedAt } of rows) {
    const entry = entries.get(revision) ?? {
      revision,
      deletedAt: updatedAt.getTime(),
      records: [],
    };
    entry.records.push(storedRecord.read(body));
    entries.set(revision, entry);
  }
  return [...entries.values()].map((entry) => ({ ...entry, records: ownersFirst(entry.records) }));
}

/** Newest first. */
export async function listBin(campaignId: string): Promise<BinEntry[]> {
  const rows = await db().prepRecord.findMany({
    where: { campaignId, ...IN_THE_BIN },
    omit: { fallout: true },
    orderBy: { revision: 'desc' },
  });
  return entriesOf(rows);
}

export async function openBinEntry(campaignId: string, revision: number): Promise<OpenedBinEntry> {
  const rows = await db().prepRecord.findMany({ where: { campaignId, revision, ...IN_THE_BIN } });
  const [entry] = entriesOf(rows);
  if (!entry) throw new RequestError(404, 'That is no longer in the bin.');
  return {
    ...entry,
    fallout: rows.flatMap(({ fallout }) => (fallout ? storedFallout.read(fallout) : [])),
  };
}

/** Its text, history and pixels go. An empty row stays, to tell a tab that is behind of the deletion. */
export function eraseBinEntry(campaignId: string, revision: number): Promise<void> {
  return transaction(async (tx) => {
    await lockPrep(tx, campaignId);
    const where = { campaignId, revision, ...IN_THE_BIN };
    const rows = await tx.prepRecord.findMany({ where, select: { id: true } });
    await inBatches(rows, async (batch) => {
      const ids = { in: batch.map(({ id }) => id) };
      await tx.earlierVersion.deleteMany({ where: { campaignId, recordId: ids } });
      await tx.image.deleteMany({ where: { campaignId, id: ids } });
    });
    if (rows.length === 0) return;
    // A new revision makes every copy of the prep forget its name too.
    const prepRevision = await raisePrepRevision(tx, campaignId);
    await tx.prepRecord.updateMany({
      where,
      data: { body: ERASED, fallout: null, revision: prepRevision },
    });
  });
}
