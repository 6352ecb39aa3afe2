import { LRUCache } from 'lru-cache';
import type { BinnedNames } from '@/lib/prep/protocol';
import type { PrepIndex } from '@/lib/prep/records';
import { SortedPrep } from '@/lib/prep/sorted-prep';
import { afterCommit, db, type Transaction } from '../database/database';
import { sharedCache } from '../one-per-process';
import { versionOf } from './stored-record';

/** More than are in play at once, or every command would read its campaign's whole prep. */
export const MAX_CACHED_CAMPAIGNS = 100;

export interface PrepOwner {
  id: string;
  prepRevision: number;
}

/** A campaign's prep at one revision. A refresh makes a new one, so a reader's never changes. */
export interface PrepSnapshot {
  revision: number;
  records: PrepIndex;
  /** When each record last changed, the deleted ones included. */
  revisions: ReadonlyMap<string, number>;
  binned: ReadonlyMap<string, BinnedNames>;
}

const NOTHING_READ: PrepSnapshot = {
  revision: -1,
  records: new Map(),
  revisions: new Map(),
  binned: new Map(),
};

function cache(): LRUCache<string, PrepSnapshot> {
  return sharedCache('prep-snapshots', () => new LRUCache({ max: MAX_CACHED_CAMPAIGNS }));
}

async function refresh(
  old: PrepSnapshot,
  campaign: PrepOwner,
  reader: Transaction,
): Promise<PrepSnapshot> {
  const rows = await reader.prepRecord.findMany({
    where: { campaignId: campaign.id, revision: { gt: old.revision } },
  });
  const records = new SortedPrep(old.records);
  const revisions = new Map(old.revisions);
  const binned = new Map(old.binned);
  let latest = campaign.prepRevision;
  for (const { id, revision, record, wasCalled } of rows.map(versionOf)) {
    if (record) records.set(id, record);
    else records.delete(id);
    if (wasCalled) binned.set(id, wasCalled);
    else binned.delete(id);
    revisions.set(id, revision);
    latest = Math.max(latest, revision);
  }
  return { revision: latest, records, revisions, binned };
}

export async function prepSnapshot(campaign: PrepOwner, tx?: Transaction): Promise<PrepSnapshot> {
  const snapshots = cache();
  const known = snapshots.get(campaign.id) ?? NOTHING_READ;
  if (known.revision >= campaign.prepRevision) return known;

  const snapshot = await refresh(known, campaign, tx ?? db());
  // A transaction may have read its own saves, and may yet be rolled back.
  if (tx) afterCommit(tx, () => snapshots.set(campaign.id, snapshot));
  else snapshots.set(campaign.id, snapshot);
  return snapshot;
}

/** Reads only what has changed since the last call. Inside a transaction, pass it as `reader`. */
export async function prepIndex(campaign: PrepOwner, reader?: Transaction): Promise<PrepIndex> {
  return (await prepSnapshot(campaign, reader)).records;
}
