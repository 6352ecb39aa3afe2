import { reversed, type Change } from '@/lib/prep/change';
import { mergeChange } from '@/lib/prep/merging/merge-change';
import type { Transaction } from '../database/database';
import { inBatches } from './in-batches';
import { readRows, type Rows } from './rows';
import { ERASED, storedFallout, storedRecord } from './stored-record';

async function falloutOf(tx: Transaction, campaignId: string, ids: string[]): Promise<Change[]> {
  const batches = await inBatches(ids, (batch) =>
    tx.prepRecord.findMany({
      where: { campaignId, id: { in: batch }, fallout: { not: null } },
      select: { fallout: true },
    }),
  );
  return batches.flat().flatMap(({ fallout }) => (fallout ? storedFallout.read(fallout) : []));
}

/**
 * Restoring a room gives its neighbours their exits back, but a tab can only edit those that are
 * present. Any that have gone to the bin since are mended there, so that they come back whole.
 * `saved` are the rows under every id in the save, as they were before it.
 */
export async function mendInBin(
  tx: Transaction,
  campaignId: string,
  changes: readonly Change[],
  saved: Rows,
): Promise<void> {
  const restoredIds = changes.flatMap(({ id, after }) =>
    after && saved.get(id)?.deletedAt ? id : [],
  );
  for (const change of await falloutOf(tx, campaignId, restoredIds)) {
    const { id } = change;
    const row = saved.has(id) ? undefined : (await readRows(tx, campaignId, [id])).get(id);
    if (!row?.deletedAt || row.body === ERASED) continue;
    const { record } = mergeChange(reversed(change), storedRecord.read(row.body));
    if (!record) continue;
    // Its revision and date stay, since they name its entry in the bin.
    const data = { body: storedRecord.write(record), updatedAt: row.updatedAt };
    await tx.prepRecord.updateMany({ where: { campaignId, id }, data });
  }
}
