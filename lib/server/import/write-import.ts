import type { CheckedImportRequest, ImportReply } from '@/lib/formats/import-request';
import type { PrepVersions, RecordSave } from '@/lib/prep/protocol';
import { titleOf } from '@/lib/prep/record-words';
import { ruleSetOf } from '@/lib/rulesets/registry';
import { rest } from '../campaigns/take-turns';
import { transaction, type Campaign, type Transaction } from '../database/database';
import { isRequestError, RequestError } from '../http/request-error';
import { prepSnapshot } from '../prep/prep-index';
import { saveChecked } from '../prep/save-records';
import { prepChanged } from '../screen/prep-changed';
import { backdropOf } from '../table/backdrop';
import { changeParty } from './change-party';
import { checkRecords } from './check-records';

async function savesOf(campaign: Campaign, request: CheckedImportRequest): Promise<RecordSave[]> {
  const records = await checkRecords(request.records, ruleSetOf(campaign));
  const changes = [
    ...records.map((record) => ({ id: record.id, record })),
    ...request.deletedIds.map((id) => ({ id, record: null })),
  ];
  if (new Set(changes.map(({ id }) => id)).size < changes.length) {
    throw new RequestError(400, 'One import cannot hold the same record twice.');
  }
  const { revisions } = await prepSnapshot(campaign);
  return changes.map((change) => {
    // What the GM has not seen counts as new, so the save refuses to write over it.
    const revision = revisions.get(change.id) ?? Infinity;
    return { ...change, baseRevision: revision <= request.revision ? revision : null };
  });
}

async function save(tx: Transaction, campaignId: string, saves: RecordSave[]): Promise<number> {
  try {
    return (await saveChecked(tx, campaignId, saves)).revision;
  } catch (error) {
    if (!isRequestError(error) || error.status !== 409) throw error;
    const record = (error.extra as PrepVersions).versions[0]?.record;
    const which = record ? titleOf(record, new Map()) : 'One of the records';
    throw new RequestError(409, `${which} has been changed since.`);
  }
}

/** Writes an import's records and heroes, all or none. Sent again, it writes nothing. */
export async function writeImport(
  campaign: Campaign,
  request: CheckedImportRequest,
): Promise<ImportReply> {
  const saves = await savesOf(campaign, request);
  const backdrop = await backdropOf(campaign);
  const reply = await transaction(async (tx) => ({
    revision: await save(tx, campaign.id, saves),
    heroIds: await changeParty(tx, backdrop, request),
  }));
  await rest();
  await prepChanged(campaign.id);
  return reply;
}
