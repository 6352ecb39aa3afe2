import { allDocuments } from '@/lib/engine/state/documents';
import { EMPTY_TABLE } from '@/lib/engine/state/table-state';
import type { CampaignContents } from '@/lib/formats/campaign-contents';
import { settingsSchema } from '@/lib/prep/campaign';
import { newSession } from '@/lib/prep/templates';
import { findRuleSet } from '@/lib/rulesets/registry';
import { AT_REST } from '@/lib/screen/showing';
import { now } from '../clock';
import { transaction, type Transaction } from '../database/database';
import { newId, newToken } from '../entropy';
import { appendHistory } from '../history/history-rows';
import { RequestError } from '../http';
import { storedRecord } from '../prep/stored-record';
import { NO_VIEW, storedShowing } from '../screen/refresh-screen';
import { updateScreen } from '../screen/update-screen';
import { writeFrozen } from '../table/frozen-values';
import { toLogRow } from '../table/log-entries';
import { writeDocuments } from '../table/stored-documents';
import { storedSettings } from './campaign-info';

/** A new campaign has its first session ready to write in. */
export function blankCampaign(name: string, ruleSet: string): CampaignContents {
  return {
    name,
    ruleSet,
    settings: settingsSchema.parse({}),
    records: newSession({ number: 1, name: 'The first night', newId }),
    images: [],
    state: EMPTY_TABLE,
    frozen: {},
    history: [],
    log: [],
  };
}

async function writePrep(
  tx: Transaction,
  campaignId: string,
  contents: CampaignContents,
): Promise<void> {
  await tx.prepRecord.createMany({
    data: contents.records.map((record) => ({
      campaignId,
      id: record.id,
      kind: record.kind,
      body: storedRecord.write(record),
      revision: 1,
      updatedAt: new Date(now()),
    })),
  });
  for (const { bytes, ...image } of contents.images) {
    await tx.image.create({ data: { ...image, campaignId, bytes: new Uint8Array(bytes) } });
  }
}

async function writeTable(tx: Transaction, id: string, contents: CampaignContents): Promise<void> {
  const revision = contents.log.at(-1)?.revision ?? 0;
  await tx.gameTable.create({ data: { id, campaignId: id, revision } });
  await writeDocuments(tx, id, allDocuments(contents.state));
  await writeFrozen(tx, id, new Map(Object.entries(contents.frozen)));
  await appendHistory(tx, id, contents.history);
  await tx.logEntry.createMany({ data: contents.log.map((entry) => toLogRow(id, entry, '')) });
}

export async function createCampaign(ownerId: string, contents: CampaignContents): Promise<string> {
  const { name, ruleSet } = contents;
  if (!findRuleSet(ruleSet))
    throw new RequestError(400, `There is no rule set called "${ruleSet}".`);
  const id = newId();
  const settings = storedSettings.write(contents.settings);

  const campaign = await transaction(async (tx) => {
    const row = await tx.campaign.create({
      data: { id, ownerId, name, ruleSet, settings, prepRevision: 1, createdAt: new Date(now()) },
    });
    await writePrep(tx, id, contents);
    await writeTable(tx, id, contents);
    const showing = storedShowing.write(AT_REST);
    await tx.screen.create({ data: { campaignId: id, token: newToken(), showing, view: NO_VIEW } });
    return row;
  });
  await updateScreen(campaign);
  return id;
}
