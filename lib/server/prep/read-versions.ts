import type { EarlierVersion, VersionInfo } from '@/lib/prep/recovery/earlier-versions';
import { db, type Transaction } from '../database/database';
import { RequestError } from '../http/request-error';
import { storedRecord } from './stored-record';

/** Oldest first, without the present one. */
export async function listVersions(
  campaignId: string,
  recordId: string,
  reader: Transaction = db(),
): Promise<VersionInfo[]> {
  const rows = await reader.earlierVersion.findMany({
    where: { campaignId, recordId },
    select: { revision: true, savedAt: true },
    orderBy: { revision: 'asc' },
  });
  return rows.map(({ revision, savedAt }) => ({ revision, savedAt: savedAt.getTime() }));
}

export async function readVersion(
  campaignId: string,
  recordId: string,
  revision: number,
): Promise<EarlierVersion> {
  const row = await db().earlierVersion.findFirst({ where: { campaignId, recordId, revision } });
  if (!row) throw new RequestError(404, 'That version is no longer kept.');
  return { revision, savedAt: row.savedAt.getTime(), record: storedRecord.read(row.body) };
}
