import type { PrepRecord } from '@/lib/prep/records';
import {
  isWorthKeeping,
  versionToDrop,
  type VersionInfo,
} from '@/lib/prep/recovery/earlier-versions';
import { now } from '../clock';
import type { Transaction } from '../database/database';
import { storedRecord, type RecordRow } from './stored-record';

interface Replacement {
  row: RecordRow;
  next: PrepRecord;
}

/** Going back changes only a room's words, so moving it or renumbering it is no new version. */
function hasSameWords(old: PrepRecord, next: PrepRecord): boolean {
  if (old.kind !== 'room' || next.kind !== 'room') return false;
  return old.name === next.name && old.markdown === next.markdown;
}

/** Adds what a save is about to replace to each record's history, if it is worth having. */
export async function keepVersions(
  tx: Transaction,
  campaignId: string,
  replacements: readonly Replacement[],
): Promise<void> {
  const reworded = replacements
    .map((each) => ({ ...each, record: storedRecord.read(each.row.body) }))
    .filter(({ record, next }) => !hasSameWords(record, next));
  if (reworded.length === 0) return;
  const histories = await tx.earlierVersion.findMany({
    where: { campaignId, recordId: { in: reworded.map(({ row }) => row.id) } },
    select: { recordId: true, revision: true, savedAt: true },
    orderBy: { revision: 'asc' },
  });

  const wanted = [];
  for (const { row, record, next } of reworded) {
    const { id: recordId, revision, body, updatedAt } = row;
    const of = { campaignId, recordId };
    const kept = histories
      .filter((version) => version.recordId === recordId)
      .map((version) => ({ revision: version.revision, savedAt: version.savedAt.getTime() }));
    const old: VersionInfo = { revision, savedAt: updatedAt.getTime() };
    const isWanted =
      isWorthKeeping({ ...old, record }, next, kept.at(-1) ?? null, now()) ||
      // Going back to an earlier version must never cost the present one.
      (await tx.earlierVersion.count({ where: { ...of, body: storedRecord.write(next) } })) > 0;
    if (!isWanted) continue;
    wanted.push({ ...of, revision, body, savedAt: updatedAt });
    const dropped = versionToDrop([...kept, old]);
    if (dropped)
      await tx.earlierVersion.deleteMany({ where: { ...of, revision: dropped.revision } });
  }
  if (wanted.length > 0) await tx.earlierVersion.createMany({ data: wanted });
}
