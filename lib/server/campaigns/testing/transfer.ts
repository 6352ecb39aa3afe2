import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { expect } from 'vitest';
import * as exportRoute from '@/app/api/campaigns/[campaignId]/export/route';
import * as importRoute from '@/app/api/campaigns/import/route';
import { readZip } from '@/lib/formats/zip/read-zip';
import { db } from '../../database/database';
import { toHistoryRow } from '../../history/history-rows';
import { readState } from '../../saves/saved-state';
import { readDocument } from '../../table/stored-documents';
import { callRoute } from '../../testing';
import { Tab } from '../../testing/campaign';

export async function exportOf(tab) {
  const response = await tab.call(exportRoute.GET);
  expect(response.status).toBe(200);
  const notice = new URLSearchParams(response.headers.get('tablewright-notice') ?? '').get('text');
  return { zip: new Uint8Array(await response.arrayBuffer()), notice };
}

export function sendZip(gm, zip, options = {}) {
  return callRoute(importRoute.POST, gm, { body: zip, ...options });
}

export async function importAs(gm, zip) {
  const answer = await (await sendZip(gm, zip)).json();
  expect(answer).toEqual({ id: expect.any(String) });
  return new Tab(gm, answer.id).reload();
}

/** The same zip with some files changed, added or, for null, taken out. */
export function rezipped(zip, changes = {}, top = '') {
  const files = Object.entries({ ...Object.fromEntries(readZip(zip)), ...changes });
  const kept = files.filter(([, bytes]) => bytes !== null);
  return zipSync(Object.fromEntries(kept.map(([path, bytes]) => [top + path, Buffer.from(bytes)])));
}

export async function pixelsOf(bytes) {
  const { data, info } = await sharp(bytes)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return [info.width, info.height, createHash('sha1').update(data).digest('hex')];
}

/** What the database holds of a campaign, read without the export's own code. */
export async function storedOf({ id }) {
  const where = { tableId: id };
  const omit = { tableId: true };
  const parsed = (text) => text && JSON.parse(text);
  const records = await db().prepRecord.findMany({
    where: { campaignId: id, body: { not: '' } },
    include: { earlier: { orderBy: { revision: 'asc' } } },
    orderBy: { id: 'asc' },
  });
  const images = await db().image.findMany({ where: { campaignId: id }, orderBy: { id: 'asc' } });
  const documents = await db().tableDocument.findMany({ where, orderBy: { key: 'asc' } });
  const { name, ruleSet, settings } = await db().campaign.findUnique({ where: { id } });
  const log = await db().logEntry.findMany({
    where,
    omit: { ...omit, bodyHash: true },
    orderBy: { revision: 'asc' },
  });
  const history = await db().historyRow.findMany({
    where: { ...where, liveKey: { not: null } },
    omit,
    orderBy: { depth: 'asc' },
  });
  const saves = await db().save.findMany({ where, omit, orderBy: { id: 'asc' } });
  return {
    campaign: [name, ruleSet, parsed(settings)],
    records: records.map(({ body, deletedAt, fallout, earlier }) => [
      parsed(body),
      deletedAt,
      fallout,
      earlier.map((version) => [parsed(version.body), version.savedAt]),
    ]),
    images: await Promise.all(images.map(async (image) => [image.id, await pixelsOf(image.bytes)])),
    documents: documents.map(({ key, body }) => readDocument(key, body)),
    log: log.map((row) => ({ ...row, events: parsed(row.events) })),
    history: history.map((row) => ({ ...row, body: toHistoryRow(row).body })),
    saves: saves.map((row) => ({
      ...row,
      summary: parsed(row.summary),
      documents: readState(row.documents),
    })),
    slots: await db().saveSlot.findMany({ where, omit, orderBy: { slot: 'asc' } }),
  };
}

/** Exports, imports, expects an equal campaign, and gives a tab on it. */
export async function roundTrip(tab) {
  const { zip, notice } = await exportOf(tab);
  expect(notice).toBeNull();
  const copy = await importAs(tab.gm, zip);
  expect(await storedOf(copy)).toEqual(await storedOf(tab));
  expect(copy.update.frozen).toEqual((await tab.restart()).update.frozen);
  return copy;
}
