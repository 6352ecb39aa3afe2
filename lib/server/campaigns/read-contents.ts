// History, the log, frozen values and pixels are written once, so they are read after the moment
// that is exported, with no lock held, and cut back to what that moment knew.
import type { HistoryRow } from '@/lib/engine/history';
import type { LogEntry } from '@/lib/engine/log';
import { withDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE, type TableState } from '@/lib/engine/state/table-state';
import type { BinnedRecord, CampaignContents, StoredImage } from '@/lib/formats/campaign-contents';
import { chainOf } from '@/lib/formats/campaign-folder/saves';
import { mapInSteps } from '@/lib/formats/steps';
import { db, type Campaign } from '../database/database';
import { toHistoryRow } from '../history/history-rows';
import { RequestError } from '../http';
import { ERASED, storedFallout, storedRecord } from '../prep/stored-record';
import { storedSummary } from '../saves/list-saves';
import { readState } from '../saves/saved-state';
import { frozenFor } from '../table/frozen-values';
import { toLogEntry } from '../table/log-entries';
import { readDocument } from '../table/stored-documents';
import { campaignInfo } from './campaign-info';
import { BATCH, holdMoment, readInBatches, type Moment } from './hold-moment';
import { inTurns, rest } from './take-turns';

type Part<Keys extends keyof CampaignContents> = Promise<Pick<CampaignContents, Keys>>;

function changedMeanwhile(): RequestError {
  return new RequestError(409, 'Something was deleted for good during the export. Try again.');
}

async function readPrep({ prep }: Moment): Part<'records' | 'bin'> {
  const present = prep.filter(({ deletedAt }) => !deletedAt);
  const binned = prep.filter(({ deletedAt, body }) => deletedAt && body !== ERASED);
  const revisions = [...new Set(binned.map(({ revision }) => revision))].sort((a, b) => a - b);
  const deletions = new Map(revisions.map((revision, index) => [revision, index + 1]));
  const readingBin = mapInSteps(binned, ({ revision, updatedAt, body, fallout }): BinnedRecord => ({
    deletion: deletions.get(revision) ?? 0,
    deletedAt: updatedAt.getTime(),
    record: storedRecord.read(body),
    edits: (fallout ? storedFallout.read(fallout) : []).flatMap(({ before, after }) =>
      before && after ? [{ before, after }] : [],
    ),
  }));
  return {
    records: await inTurns(mapInSteps(present, ({ body }) => storedRecord.read(body))),
    bin: await inTurns(readingBin),
  };
}

async function readVersions({ campaign, prep }: Moment): Promise<CampaignContents['versions']> {
  const versions: CampaignContents['versions'] = [];
  for (let start = 0; start < prep.length; start += BATCH) {
    const batch = prep.slice(start, start + BATCH).filter(({ body }) => body !== ERASED);
    const revisions = new Map(batch.map(({ id, revision }) => [id, revision]));
    const rows = await db().earlierVersion.findMany({
      where: { campaignId: campaign.id, recordId: { in: [...revisions.keys()] } },
      orderBy: [{ recordId: 'asc' }, { revision: 'asc' }],
    });
    const earlier = rows.filter(
      ({ recordId, revision }) => revision < (revisions.get(recordId) ?? 0),
    );
    await inTurns(
      mapInSteps(earlier, ({ body, savedAt }) =>
        versions.push({ savedAt: savedAt.getTime(), record: storedRecord.read(body) }),
      ),
    );
    await rest();
  }
  return versions;
}

async function readImages({ campaign, prep }: Moment): Promise<StoredImage[]> {
  const images: StoredImage[] = [];
  for (const { id } of prep.filter(({ kind, body }) => kind === 'image' && body !== ERASED)) {
    const image = await db().image.findUnique({
      where: { campaignId_id: { campaignId: campaign.id, id } },
    });
    if (!image) throw changedMeanwhile();
    images.push({ id, mediaType: image.mediaType, bytes: image.bytes });
    await rest();
  }
  return images;
}

/** Which rows are live is told by the state's own pointer, since an undo may have moved it since. */
async function readHistory(
  tableId: string,
  state: TableState,
  saved: TableState[],
): Part<'history' | 'voidHistory'> {
  const all = await readInBatches<HistoryRow>(async (last) => {
    const where = { tableId, id: { gt: last?.id } };
    return (await db().historyRow.findMany({ where, orderBy: { id: 'asc' }, take: BATCH })).map(
      toHistoryRow,
    );
  });
  const rows = new Map(all.map((row) => [row.id, row]));
  const history = chainOf(state, rows);
  if (!history) throw changedMeanwhile();
  const revivable = new Set(saved.flatMap((each) => chainOf(each, rows) ?? []));
  for (const row of history) revivable.delete(row);
  return { history, voidHistory: [...revivable] };
}

function readLog(tableId: string, upTo: number): Promise<LogEntry[]> {
  return readInBatches<LogEntry>(async (last) => {
    const where = { tableId, revision: { gt: last?.revision, lte: upTo } };
    return (await db().logEntry.findMany({ where, orderBy: { revision: 'asc' }, take: BATCH })).map(
      toLogEntry,
    );
  });
}

async function readFrozen(
  tableId: string,
  states: TableState[],
): Promise<CampaignContents['frozen']> {
  const frozen = new Map<string, unknown>();
  for (const state of states) {
    for (const [hash, value] of await frozenFor(db(), tableId, state, frozen))
      frozen.set(hash, value);
  }
  return Object.fromEntries(frozen);
}

/** The whole campaign as it stood at one moment, though play goes on while it is read. */
export async function readContents(campaign: Campaign): Promise<CampaignContents> {
  const moment = await holdMoment(campaign);
  const { id, name, ruleSet, settings } = campaignInfo(moment.campaign);
  const state = withDocuments(
    EMPTY_TABLE,
    moment.documents.map(({ key, body }) => readDocument(key, body)),
  );
  const saves = await inTurns(
    mapInSteps(moment.saves, (save) => ({
      id: save.id,
      name: save.name,
      savedAt: save.savedAt.getTime(),
      summary: storedSummary.read(save.summary),
      state: readState(save.documents),
    })),
  );
  const saved = saves.map((save) => save.state);
  return {
    name,
    ruleSet,
    settings,
    ...(await readPrep(moment)),
    versions: await readVersions(moment),
    images: await readImages(moment),
    state,
    frozen: await readFrozen(id, [state, ...saved]),
    ...(await readHistory(id, state, saved)),
    log: await readLog(id, moment.tableRevision),
    saves,
    slots: moment.slots,
  };
}
