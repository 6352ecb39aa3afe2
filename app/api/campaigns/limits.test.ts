// Each route takes exactly its limit, and names the limit at one more.
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { useTestDatabase } from '@/lib/server/testing';
import { openCampaign } from '@/lib/server/testing/campaign';
import * as imagesRoute from './[campaignId]/images/route';
import * as importsRoute from './[campaignId]/imports/route';
import * as prepRoute from './[campaignId]/prep/route';
import * as commandsRoute from './[campaignId]/table/commands/route';

useTestDatabase();

let tab;
beforeAll(async () => void (tab = await openCampaign()));

async function expectBoundary(route, bodyOf, limit, words) {
  const before = await tab.everyRow();
  const refusal = await tab.call(route.POST, { body: await bodyOf(limit + 1) });
  expect((await refusal.json()).error).toContain(words);
  expect(await tab.everyRow()).toEqual(before);
  const accepted = await tab.call(route.POST, { body: await bodyOf(limit) });
  expect(accepted.ok, (await accepted.text()).slice(0, 200)).toBe(true);
}

test("a command's body", () => {
  const envelope = JSON.stringify(tab.envelope({ type: 'dice.roll', notation: 'd20' }));
  const bodyOf = (bytes) => Buffer.from(envelope.padEnd(bytes));
  return expectBoundary(commandsRoute, bodyOf, 256 * 1024, 'at most 256 kB');
});

describe.each([
  ['a save', prepRoute, (record) => ({ saves: [{ id: record.id, baseRevision: null, record }] })],
  ['an import', importsRoute, (record) => ({ id: 'animport', revision: 0, records: [record] })],
])('%s', (door, route, carrying) => {
  const canon = (id, markdown) =>
    carrying({ kind: 'canon', id: `${id}-${door.split(' ')[1]}`, name: 'Lore', markdown });

  test("a page's text", () => {
    const bodyOf = (bytes) => canon('long', 'é'.repeat(499_999) + 'a'.repeat(bytes - 999_998));
    return expectBoundary(route, bodyOf, 1_000_000, '1 MB of text at most');
  }, 60_000);

  test.each([
    ['quotes', (depth) => `${'> '.repeat(depth)}a`],
    ['lists', (depth) => `${'- '.repeat(depth)}a`],
  ])('nested %s', (id, textOf) =>
    expectBoundary(route, (depth) => canon(id, textOf(depth)), 64, 'at most 64 deep'),
  );
});

describe('an image', () => {
  const picture = (width, height) =>
    sharp({ create: { width, height, channels: 3, background: 'teal' }, limitInputPixels: false });

  test('in bytes', async () => {
    const png = await picture(40, 30).png().toBuffer();
    await expectBoundary(imagesRoute, (bytes) => Buffer.concat([png], bytes), 25e6, '25 MB');
  }, 60_000);

  test('in pixels', () => {
    const bodyOf = (width) => picture(width, 10_000).jpeg({ optimiseCoding: false }).toBuffer();
    return expectBoundary(imagesRoute, bodyOf, 10_000, '100 megapixels');
  }, 120_000);
});
