// A whole campaign as a list of small writes, which may be spread over many transactions.
import type { Prisma } from '@/generated/prisma/sqlite/client';
import { allDocuments } from '@/lib/engine/state/documents';
import type { BinnedRecord, CampaignContents } from '@/lib/formats/campaign-contents';
import type { PrepRecord } from '@/lib/prep/records';
import { AT_REST } from '@/lib/screen/showing';
import { now } from '../clock';
import type { Transaction } from '../database/database';
import { newToken } from '../entropy';
import { appendHistory } from '../history/history-rows';
import { storedFallout, storedRecord } from '../prep/stored-record';
import { storedSummary } from '../saves/list-saves';
import { writeState } from '../saves/saved-state';
import { NO_VIEW, storedShowing } from '../screen/refresh-screen';
import { writeFrozen } from '../table/frozen-values';
import { toLogRow } from '../table/log-entries';
import { writeDocuments } from '../table/stored-documents';
import { storedSettings } from './campaign-info';
import { UNFINISHED } from './unfinished';

export type Write = (tx: Transaction) => Promise<unknown>;

function inBatchesOf<Item>(
  size: number,
  items: readonly Item[],
  write: (tx: Transaction, batch: Item[], start: number) => Promise<unknown>,
): Write[] {
  return Array.from(
    { length: Math.ceil(items.length / size) },
    (_, index) => (tx) => write(tx, items.slice(index * size, (index + 1) * size), index * size),
  );
}

interface Revisions {
  present: number;
  ofDeletions: Map<number, number>;
  latest: number;
}

/** Revisions are counted out afresh: earlier versions, then the present prep, then each deletion. */
function revisionsOf({ versions, bin }: CampaignContents): Revisions {
  const present = versions.length + 1;
  const deletions = [...new Set(bin.map(({ deletion }) => deletion))].sort((a, b) => a - b);
  return {
    present,
    ofDeletions: new Map(deletions.map((deletion, index) => [deletion, present + 1 + index])),
    latest: present + deletions.length,
  };
}

function prepWrites(campaignId: string, contents: CampaignContents, revisions: Revisions): Write[] {
  type Row = Prisma.PrepRecordCreateManyInput;
  const present = (record: PrepRecord): Row => ({
    campaignId,
    id: record.id,
    kind: record.kind,
    body: storedRecord.write(record),
    revision: revisions.present,
    updatedAt: new Date(now()),
  });
  const binned = ({ deletion, deletedAt, record, edits }: BinnedRecord): Row => ({
    ...present(record),
    revision: revisions.ofDeletions.get(deletion) ?? revisions.latest,
    updatedAt: new Date(deletedAt),
    deletedAt: new Date(deletedAt),
    fallout: edits.length
      ? storedFallout.write(edits.map(({ before, after }) => [before, after]))
      : null,
  });

  return [
    ...inBatchesOf(100, contents.records, (tx, batch) =>
      tx.prepRecord.createMany({ data: batch.map(present) }),
    ),
    ...inBatchesOf(100, contents.bin, (tx, batch) =>
      tx.prepRecord.createMany({ data: batch.map(binned) }),
    ),
    ...inBatchesOf(100, contents.versions, (tx, batch, start) =>
      tx.earlierVersion.createMany({
        data: batch.map(({ record, savedAt }, index) => ({
          campaignId,
          recordId: record.id,
          revision: start + index + 1,
          body: storedRecord.write(record),
          savedAt: new Date(savedAt),
        })),
      }),
    ),
    ...contents.images.map(
      ({ id, mediaType, bytes }): Write =>
        (tx) =>
          tx.image.create({
            data: { campaignId, id, mediaType, bytes: new Uint8Array(bytes) },
            select: { id: true },
          }),
    ),
  ];
}

function tableWrites(tableId: string, contents: CampaignContents): Write[] {
  const revision = contents.log.at(-1)?.revision ?? 0;
  return [
    (tx) => tx.gameTable.create({ data: { id: tableId, campaignId: tableId, revision } }),
    ...inBatchesOf(20, allDocuments(contents.state), (tx, batch) =>
      writeDocuments(tx, tableId, batch),
    ),
    ...inBatchesOf(20, Object.entries(contents.frozen), (tx, batch) =>
      writeFrozen(tx, tableId, new Map(batch)),
    ),
    ...inBatchesOf(100, contents.history, (tx, batch) => appendHistory(tx, tableId, batch)),
    ...inBatchesOf(100, contents.voidHistory, (tx, batch) =>
      appendHistory(tx, tableId, batch, { areVoid: true }),
    ),
    ...inBatchesOf(100, contents.log, (tx, batch) =>
      tx.logEntry.createMany({ data: batch.map((entry) => toLogRow(tableId, entry, '')) }),
    ),
    ...contents.saves.map(
      ({ id, name, savedAt, summary, state }): Write =>
        (tx) =>
          tx.save.create({
            data: {
              tableId,
              id,
              name,
              savedAt: new Date(savedAt),
              summary: storedSummary.write(summary),
              documents: writeState(state),
            },
            select: { id: true },
          }),
    ),
    ...inBatchesOf(100, contents.slots, (tx, batch) =>
      tx.saveSlot.createMany({ data: batch.map((slot) => ({ ...slot, tableId })) }),
    ),
  ];
}

/** The first write makes the campaign unfinished, and only the last makes it whole. */
export function writesOf(id: string, ownerId: string, contents: CampaignContents): Write[] {
  const { name, ruleSet } = contents;
  const settings = storedSettings.write(contents.settings);
  const revisions = revisionsOf(contents);
  const showing = storedShowing.write(AT_REST);
  return [
    (tx) =>
      tx.campaign.create({
        data: {
          id,
          ownerId,
          name,
          ruleSet,
          settings,
          prepRevision: UNFINISHED,
          createdAt: new Date(now()),
        },
      }),
    ...prepWrites(id, contents, revisions),
    ...tableWrites(id, contents),
    (tx) =>
      tx.screen.create({ data: { campaignId: id, token: newToken(), showing, view: NO_VIEW } }),
    (tx) => tx.campaign.update({ where: { id }, data: { prepRevision: revisions.latest } }),
  ];
}
