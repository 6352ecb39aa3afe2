import { isDeepStrictEqual } from 'node:util';
import { recordProblem, rulesProblem } from '@/lib/prep/record-problem';
import type { PrepRecord } from '@/lib/prep/records';
import type { PrepVersions, RecordSave, RecordVersion } from '@/lib/prep/versions';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { now } from '../clock';
import { transaction, type Campaign, type Transaction } from '../database/database';
import { RequestError } from '../http/request-error';
import { keepVersion } from './keep-version';
import { deletedVersion, ERASED, storedFallout, storedRecord, versionOf } from './stored-record';

/** What is stored under the ids being saved. It refuses a change of kind. */
async function readStored(
  tx: Transaction,
  campaignId: string,
  saves: readonly RecordSave[],
): Promise<Map<string, RecordVersion>> {
  const stored = new Map<string, RecordVersion>();
  for (const { id, record } of saves) {
    const key = { campaignId_id: { campaignId, id } };
    const row = await tx.prepRecord.findUnique({ where: key });
    if (row && record && row.kind !== record.kind) {
      throw new RequestError(400, 'A record cannot change its kind.');
    }
    if (row) stored.set(id, versionOf(row));
    const mayLackPixels = record?.kind === 'image' && (!row || row.body === ERASED);
    if (mayLackPixels && !(await tx.image.count({ where: { campaignId, id } }))) {
      throw new RequestError(400, 'An image is added by uploading it.');
    }
  }
  return stored;
}

async function write(
  tx: Transaction,
  campaignId: string,
  record: PrepRecord,
  revision: number,
): Promise<void> {
  const { id, kind } = record;
  const where = { campaignId_id: { campaignId, id } };
  const old = await tx.prepRecord.findUnique({ where });
  const body = storedRecord.write(record);
  // A record in the bin can be written over too, as when a deleted recap is drafted afresh.
  if (old && old.body !== ERASED && old.body !== body) await keepVersion(tx, old, record);
  const update = { body, revision, updatedAt: new Date(now()), deletedAt: null, fallout: null };
  await tx.prepRecord.upsert({ where, update, create: { campaignId, id, kind, ...update } });
}

/** The first record deleted remembers the edits saved with it, for the bin to take back. */
async function moveToBin(
  tx: Transaction,
  campaignId: string,
  changes: readonly RecordSave[],
  stored: ReadonlyMap<string, RecordVersion>,
  revision: number,
): Promise<void> {
  const edits = changes.flatMap(({ id, record }): [PrepRecord, PrepRecord][] => {
    const before = stored.get(id)?.record;
    return before && record ? [[before, record]] : [];
  });
  const deletedAt = new Date(now());
  for (const [index, { id }] of changes.filter(({ record }) => !record).entries()) {
    const fallout = index === 0 && edits.length > 0 ? storedFallout.write(edits) : null;
    await tx.prepRecord.update({
      where: { campaignId_id: { campaignId, id } },
      data: { revision, updatedAt: deletedAt, deletedAt, fallout },
    });
  }
}

function refuseFaults(
  saves: readonly RecordSave[],
  problemOf: (record: PrepRecord) => string | null,
): void {
  for (const { record } of saves) {
    const problem = record && problemOf(record);
    if (problem) throw new RequestError(400, problem);
  }
}

/**
 * Saves and deletes records, all or none. A save of what is already stored changes nothing, so a
 * retry is safe. One based on an older revision gets 409, with the newer `versions`.
 * `alongside` runs first in the same transaction, to store an image's pixels, say.
 * The caller then calls `prepChanged`.
 */
export async function saveRecords(
  campaignId: string,
  saves: readonly RecordSave[],
  alongside?: (tx: Transaction) => Promise<unknown>,
): Promise<PrepVersions> {
  refuseFaults(saves, recordProblem);
  return transaction(async (tx) => {
    const raiseRevision = (increment: number): Promise<Campaign> =>
      tx.campaign.update({ where: { id: campaignId }, data: { prepRevision: { increment } } });
    // Writing the campaign's row locks it, so two saves cannot both pass the check below.
    const before = await raiseRevision(0);
    refuseFaults(saves, (record) => rulesProblem(record, ruleSetOf(before)));
    await alongside?.(tx);
    const stored = await readStored(tx, campaignId, saves);
    const changes = saves.filter(
      ({ id, record }) => !isDeepStrictEqual(record, stored.get(id)?.record ?? null),
    );
    const newer = changes.flatMap(({ id, baseRevision }) => {
      const version = stored.get(id);
      return version && version.revision !== baseRevision ? [version] : [];
    });
    if (newer.length > 0) {
      throw new RequestError(409, 'That was changed in another tab.', { versions: newer });
    }
    const { prepRevision: revision } = changes.length > 0 ? await raiseRevision(1) : before;
    await moveToBin(tx, campaignId, changes, stored, revision);
    for (const { id, record } of changes) {
      if (record) await write(tx, campaignId, record, revision);
      const was = stored.get(id)?.record ?? null;
      stored.set(id, record ? { id, revision, record } : deletedVersion(id, revision, was));
    }
    return { revision, versions: [...stored.values()] };
  });
}
