import fc from 'fast-check';
import sharp from 'sharp';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { campaignOf } from '@/lib/formats/campaign-folder/testing/hostile';
import { readZip } from '@/lib/formats/zip/read-zip';
import * as clock from '../clock';
import { db } from '../database/database';
import { addImage } from '../images/add-image';
import { makeGm, useTestDatabase } from '../testing';
import { GRANT, readyCampaign, UNDO } from '../testing/campaign';
import { createCampaign } from './create-campaign';
import { findCampaign } from './find-campaign';
import { listCampaigns } from './list-campaigns';
import { exportOf, importAs, pixelsOf, rezipped, sendZip, storedOf } from './testing/transfer';

useTestDatabase();
afterEach(() => vi.restoreAllMocks());

const MAP = 'Images/Map.webp';
const WITH_PROGRESS = { headers: { accept: 'application/x-ndjson' } };
const noise = (width) =>
  sharp(Buffer.from(fc.sample(fc.nat(255), { seed: 1, numRuns: width * 20 * 4 })), {
    raw: { width, height: 20, channels: 4 },
  });
const everyCount = () =>
  Promise.all(
    [db().campaign, db().prepRecord, db().gameTable, db().image].map((table) => table.count()),
  );
const imageOf = (tab) => db().image.findFirst({ where: { campaignId: tab.id } });

let tab;
let zip;

beforeAll(async () => {
  tab = await readyCampaign();
  await addImage(tab.id, 'Map', await noise(30).png().toBuffer());
  await tab.send(GRANT);
  await tab.save();
  await tab.send(UNDO);
  await tab.startAmbush();
  ({ zip } = await exportOf(tab));
});

test('a vault that a person zipped again imports the same, for any GM', async () => {
  const clutter = {
    '.obsidian/app.json': '{}',
    '.trash/Old.md': 'Gone',
    '__MACOSX/._tablewright.yaml': 'x',
    '.DS_Store': 'x',
  };
  const copy = await importAs(await makeGm(), rezipped(zip, clutter, 'Backups/My vault/'));
  expect(await storedOf(copy)).toEqual(await storedOf(tab));
});

test('progress is told line by line, and then the id or the fault', async () => {
  const linesFor = async (bytes) =>
    (await (await sendZip(tab.gm, bytes, WITH_PROGRESS)).text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const lines = await linesFor(zip);
  expect(lines).toContainEqual({ stage: 'writing', done: 0 });
  expect(await findCampaign(tab.gm.id, lines.at(-1).id)).toMatchObject({ name: 'Saltmarsh' });
  expect((await linesFor(zip.subarray(0, 99))).at(-1).error).toContain('cut short');
});

describe('a picture', () => {
  test('keeps every pixel and stops growing, however often it goes round', async () => {
    const once = await importAs(tab.gm, zip);
    const twice = await importAs(tab.gm, (await exportOf(once)).zip);
    expect(await pixelsOf((await imageOf(twice)).bytes)).toEqual(
      await pixelsOf((await imageOf(tab)).bytes),
    );
    expect((await imageOf(twice)).bytes).toEqual((await imageOf(once)).bytes);
  });

  test('loses whatever else its file carried', async () => {
    const tagged = await noise(30)
      .withExif({ IFD0: { Copyright: '<script>' } })
      .webp()
      .toBuffer();
    expect(tagged.includes('<script>')).toBe(true);
    const copy = await importAs(
      tab.gm,
      rezipped(zip, { [MAP]: Buffer.concat([tagged, Buffer.from('<script>')]) }),
    );
    expect(Buffer.from((await imageOf(copy)).bytes).includes('<script>')).toBe(false);
  });

  test('that was swapped by hand is measured afresh', async () => {
    const copy = await importAs(tab.gm, rezipped(zip, { [MAP]: await noise(50).png().toBuffer() }));
    const { body } = await db().prepRecord.findFirst({
      where: { campaignId: copy.id, kind: 'image' },
    });
    expect(JSON.parse(body).data).toMatchObject({ width: 50, height: 20 });
  });
});

describe('nothing is written', () => {
  test.each([
    ['not an exported campaign', { 'tablewright.yaml': null }],
    ['more than one campaign', { 'Other/tablewright.yaml': 'format: 1' }],
    ['Update Tablewright', { 'tablewright.yaml': 'format: 2' }],
    ['The image “Map”: That image is damaged', { [MAP]: 'RIFF\x0a\0\0\0WEBPVP8 ' }],
    ['Its history is not whole', { 'table/void-history.json': null }],
    ['is not in table/saves.json', { 'table/saves.json': null }],
    ['It lacks the stat block', { 'table/frozen.json': '{}' }],
    [
      'Bomb.md: A text file in a campaign can be 20 MB at most',
      { 'Bomb.md': new Uint8Array(20_000_001) },
    ],
    [
      'table/log.json: It is nested over 64 deep',
      { 'table/log.json': '['.repeat(9999) + ']'.repeat(9999) },
    ],
    [
      'Deep.md: It is nested over 64 deep',
      { 'Deep.md': `---\na: ${'['.repeat(9999)}${']'.repeat(9999)}\n---\n` },
    ],
  ])('for a zip that gets "%s"', async (cause, changes) => {
    const before = await everyCount();
    const response = await sendZip(tab.gm, rezipped(zip, changes));
    expect([response.status, (await response.json()).error]).toEqual([
      400,
      expect.stringContaining(cause),
    ]);
    expect(await everyCount()).toEqual(before);
  });

  test('for a zip of over 500 MB, which is not even read', async () => {
    const response = await sendZip(tab.gm, zip, { headers: { 'content-length': '500000001' } });
    expect(await response.json()).toEqual({ error: 'A zip can be at most 500 MB.' });
  });

  test('or else a campaign that opens, however a file is damaged', async () => {
    const files = [...readZip(zip)];
    const noises = fc.constantFrom('', '9', '-', '"', '99999999999999', 'null', '\n', '[[', '}');
    const property = fc.asyncProperty(
      fc.constantFrom(...files),
      fc.nat(),
      fc.nat(3),
      noises,
      async ([path, bytes], place, length, added) => {
        const at = place % bytes.length;
        const damaged = Buffer.concat([
          bytes.subarray(0, at),
          Buffer.from(added),
          bytes.subarray(at + length),
        ]);
        const before = await db().campaign.count();
        const { status } = await sendZip(tab.gm, rezipped(zip, { [path]: damaged }));
        expect([
          [201, 1],
          [400, 0],
        ]).toContainEqual([status, (await db().campaign.count()) - before]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 120 });
  }, 90_000);
});

describe('a campaign that is written in batches', () => {
  const scenes = Array.from({ length: 500 }, (_, index) => ({
    kind: 'scene',
    id: `s${index}`,
    name: 'Ford',
  }));
  const large = campaignOf(scenes);
  const listedFor = async (gm) => (await listCampaigns(gm.id)).campaigns.length;

  /** Time passes at each look at the clock, so each transaction has time for one write. */
  function slowClock() {
    const time = { now: Date.now() };
    vi.spyOn(clock, 'now').mockImplementation(() => (time.now += 30));
    return time;
  }

  test('is hidden until it is whole, and is not taken for a crash however long it takes', async () => {
    const [gm, time] = [await makeGm(), slowClock()];
    const seen = [];
    await createCampaign(gm.id, large, async () => {
      time.now += 60_000;
      seen.push(await listedFor(gm));
    });
    expect(seen.length).toBeGreaterThan(5);
    expect([Math.max(...seen), await listedFor(gm)]).toEqual([0, 1]);
  });

  test('leaves nothing when it fails half way', async () => {
    const [gm, before] = [await makeGm(), await everyCount()];
    slowClock();
    const twice = { ...large, records: [...large.records, large.records[0]] };
    await expect(createCampaign(gm.id, twice)).rejects.toThrow('Unique constraint');
    expect(await everyCount()).toEqual(before);
  });

  test('leaves nothing when the browser goes away', async () => {
    const before = await everyCount();
    slowClock();
    const reader = (await sendZip(tab.gm, zip, WITH_PROGRESS)).body.getReader();
    while (!/writing","done":0\.[2-9]/.test(Buffer.from((await reader.read()).value).toString()));
    await reader.cancel();
    await vi.waitFor(async () => expect(await everyCount()).toEqual(before), 10_000);
  });

  test('is swept away after a crash', async () => {
    const [gm, before, time] = [await makeGm(), await everyCount(), slowClock()];
    await new Promise((crashed) => {
      void createCampaign(gm.id, large, (done) => done > 0.4 && new Promise(() => crashed(done)));
    });
    expect(await listedFor(gm)).toBe(0);
    expect(await everyCount()).not.toEqual(before);
    time.now += 3 * 60_000;
    expect(await listedFor(gm)).toBe(0);
    expect(await everyCount()).toEqual(before);
  });
});
