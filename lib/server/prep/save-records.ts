import { isDeepStrictEqual } from 'node:util';
import type { PrepVersions, RecordSave } from '@/lib/prep/protocol';
import { recordProblem, rulesProblem } from '@/lib/prep/record-problem';
import type { PrepRecord } from '@/lib/prep/records';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { transaction, type Campaign, type Transaction } from '../database/database';
import { RequestError } from '../http/request-error';
import { mendInBin } from './mend-in-bin';
import { lockPrep, raisePrepRevision } from './prep-revision';
import { moveToBin, readRows, writeRows, type Rows } from './rows';
import { deletedVersion, ERASED, storedRecord, versionOf, type RecordRow } from './stored-record';
import { keepSitesWhole } from './whole-sites';

/** A map's cut-outs are worked out from its picture's size. */
function resizes(record: PrepRecord | null, row: RecordRow): boolean {
  if (record?.kind !== 'image' || row.body === ERASED) return false;
  const stored = storedRecord.read(row.body);
  return (
    stored.kind === 'image' && (stored.width !== record.width || stored.height !== record.height)
  );
}

/** The rows under the ids being saved. It refuses what only an upload or a new record may do. */
async function readStored(
  tx: Transaction,
  campaignId: string,
  saves: readonly RecordSave[],
): Promise<Rows> {
  const rows = await readRows(
    tx,
    campaignId,
    saves.map(({ id }) => id),
  );
  for (const { id, record } of saves) {
    const row = rows.get(id);
    if (row && record && row.kind !== record.kind) {
      throw new RequestError(400, 'A record cannot change its kind.');
    }
    if (row && resizes(record, row)) {
      throw new RequestError(400, "An image's size comes from its pixels, and cannot be changed.");
    }
    const mayLackPixels = record?.kind === 'image' && (!row || row.body === ERASED);
    if (mayLackPixels && !(await tx.image.count({ where: { campaignId, id } }))) {
      throw new RequestError(400, 'An image is added by uploading it.');
    }
  }
  return rows;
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

async function writeSaves(
  tx: Transaction,
  campaign: Campaign,
  saves: readonly RecordSave[],
  rows: Rows,
): Promise<PrepVersions> {
  const campaignId = campaign.id;
  const stored = new Map([...rows].map(([id, row]) => [id, versionOf(row)]));
  const changes = saves
    .map(({ record, ...save }) => ({
      ...save,
      before: stored.get(save.id)?.record ?? null,
      after: record,
    }))
    .filter((change) => !isDeepStrictEqual(change.after, change.before));
  const newer = changes.flatMap(({ id, baseRevision }) => {
    const version = stored.get(id);
    return version && version.revision !== baseRevision ? [version] : [];
  });
  if (newer.length > 0) {
    throw new RequestError(409, 'That was changed in another tab.', { versions: newer });
  }
  await mendInBin(tx, campaignId, changes, rows);
  const revived = await keepSitesWhole(tx, campaign, changes);

  const revision =
    changes.length > 0 ? await raisePrepRevision(tx, campaignId) : campaign.prepRevision;
  const saving = { tx, campaignId, revision };
  const deletions = changes.filter(({ after }) => !after);
  const edits = changes.flatMap(({ before, after }): [PrepRecord, PrepRecord][] =>
    before && after ? [[before, after]] : [],
  );
  const written = changes.flatMap(({ after }) => after ?? []);
  await moveToBin(
    saving,
    deletions.map(({ id }) => id),
    edits,
  );
  await writeRows(saving, written, rows);
  await writeRows(
    saving,
    revived,
    await readRows(
      tx,
      campaignId,
      revived.map(({ id }) => id),
    ),
  );

  for (const { id, before } of deletions) stored.set(id, deletedVersion(id, revision, before));
  for (const record of [...written, ...revived]) {
    stored.set(record.id, { id: record.id, revision, record });
  }
  return { revision, versions: [...stored.values()] };
}

/** For records that have passed `rulesProblem` and `recordProblem`, as part of some larger work. */
export async function saveChecked(
  tx: Transaction,
  campaignId: string,
  saves: readonly RecordSave[],
): Promise<PrepVersions> {
  const campaign = await lockPrep(tx, campaignId);
  return writeSaves(tx, campaign, saves, await readStored(tx, campaignId, saves));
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
  return transaction(async (tx) => {
    const campaign = await lockPrep(tx, campaignId);
    refuseFaults(saves, (record) => rulesProblem(record, ruleSetOf(campaign)));
    await alongside?.(tx);
    const rows = await readStored(tx, campaignId, saves);
    // What is stored has been checked, and parsing every room of a restored site takes seconds.
    const rewritten = saves.filter(
      ({ id, record }) => record && rows.get(id)?.body !== storedRecord.write(record),
    );
    refuseFaults(rewritten, recordProblem);
    return writeSaves(tx, campaign, saves, rows);
  });
}
