import { isWorthKeeping, versionToDrop, type VersionInfo } from '@/lib/prep/earlier-versions';
import type { PrepRecord } from '@/lib/prep/records';
import { now } from '../clock';
import type { Transaction } from '../database/database';
import { listVersions } from './read-versions';
import { storedRecord } from './stored-record';

interface StoredRow {
  campaignId: string;
  id: string;
  revision: number;
  body: string;
  updatedAt: Date;
}

/** Adds what a save is about to replace to the record's history, if it is worth having. */
export async function keepVersion(
  tx: Transaction,
  row: StoredRow,
  next: PrepRecord,
): Promise<void> {
  const { campaignId, id: recordId, revision, body, updatedAt } = row;
  const of = { campaignId, recordId };
  const kept = await listVersions(campaignId, recordId, tx);
  const old: VersionInfo = { revision, savedAt: updatedAt.getTime() };
  const isWanted =
    isWorthKeeping({ ...old, record: storedRecord.read(body) }, next, kept.at(-1) ?? null, now()) ||
    // Going back to an earlier version must never cost the present one.
    (await tx.earlierVersion.count({ where: { ...of, body: storedRecord.write(next) } })) > 0;
  if (!isWanted) return;
  await tx.earlierVersion.create({ data: { ...of, revision, body, savedAt: updatedAt } });
  const dropped = versionToDrop([...kept, old]);
  if (dropped) await tx.earlierVersion.deleteMany({ where: { ...of, revision: dropped.revision } });
}
