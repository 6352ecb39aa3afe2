import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import * as imageRoute from '@/app/api/campaigns/[campaignId]/images/[imageId]/route';
import * as imagesRoute from '@/app/api/campaigns/[campaignId]/images/route';
import * as shownImageRoute from '@/app/api/screen/[token]/images/[imageId]/route';
import { db } from '../database/database';
import { saveRecords } from '../prep/save-records';
import { prepChanged } from '../screen/prep-changed';
import { revokeLink } from '../screen/screen-link';
import { callRoute, makeGm, useTestDatabase } from '../testing';
import { openCampaign, type Tab } from '../testing/campaign';

useTestDatabase();

function picture(width = 40, height = 30) {
  return sharp({ create: { width, height, channels: 3, background: 'teal' } });
}

const PNG = await picture().png().toBuffer();

/** A PNG whose header claims another size, which saves making one so large. */
function claimingSize(width: number, height: number) {
  const png = Buffer.from(PNG);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

function post(tab: Tab, body: Buffer) {
  return tab.call(imagesRoute.POST, { body, query: { name: 'The map' } });
}

async function upload(tab: Tab, body: Buffer = PNG) {
  const response = await post(tab, body);
  expect(response.status).toBe(201);
  return response.json();
}

async function download(tab: Tab, imageId: string) {
  const response = await tab.call(imageRoute.GET, { params: { campaignId: tab.id, imageId } });
  return Buffer.from(await response.arrayBuffer());
}

it('lets a save rename an image, and never give it another size', async () => {
  const tab = await openCampaign();
  const { image } = await upload(tab);
  await tab.prepare({ ...image, name: 'The cellar' });
  await expect(tab.prepare({ ...image, width: 9 })).rejects.toThrow('comes from its pixels');
});

describe('uploading an image', () => {
  it.each(['png', 'jpeg', 'webp', 'gif', 'avif'] as const)('takes %s', async (format) => {
    const tab = await openCampaign();
    const { image } = await upload(tab, await picture().toFormat(format).toBuffer());
    expect(image).toMatchObject({ kind: 'image', name: 'The map', width: 40, height: 30 });
    expect((await sharp(await download(tab, image.id)).metadata()).format).toBe('webp');
  });

  it('turns a photograph upright, and keeps nothing but its pixels', async () => {
    const tab = await openCampaign();
    const photograph = await picture()
      .withExif({ IFD0: { ImageDescription: 'The butler did it' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(photograph.includes('butler')).toBe(true);
    const { image } = await upload(tab, Buffer.concat([photograph, Buffer.from('<script>')]));
    expect(image).toMatchObject({ width: 30, height: 40 });
    expect((await download(tab, image.id)).toString('latin1')).not.toMatch(/butler|script|exif/i);
  });

  it('shrinks a very wide one to suit a TV', async () => {
    const { image } = await upload(
      await openCampaign(),
      await picture(20_480, 50).png().toBuffer(),
    );
    expect(image).toMatchObject({ width: 4096, height: 10 });
  });

  it.each([
    ['an empty file', Buffer.alloc(0), 'is empty'],
    ['an SVG', Buffer.from('<svg width="9" height="9"><script/></svg>'), 'must be a PNG'],
    ['a cut header', PNG.subarray(0, 20), 'damaged'],
    ['missing pixels', claimingSize(400, 300), 'damaged'],
    ['too many pixels', claimingSize(10_001, 10_000), '100 megapixels'],
    ['too many bytes', Buffer.concat([PNG], 25_000_001), '25 MB'],
  ])('refuses %s, and stores nothing', async (_, body, words) => {
    const tab = await openCampaign();
    const before = await tab.everyRow();
    const response = await post(tab, body);
    expect((await response.json()).error).toContain(words);
    expect(await db().image.count({ where: { campaignId: tab.id } })).toBe(0);
    expect(await tab.everyRow()).toEqual(before);
  });
});

describe('who can fetch an image', () => {
  it('no other GM, even through a campaign of their own', async () => {
    const [tab, other] = [await openCampaign(), await openCampaign()];
    const imageId = (await upload(tab)).image.id;
    const params = { campaignId: tab.id, imageId };
    expect((await callRoute(imageRoute.GET, null, { params })).status).toBe(401);
    expect((await callRoute(imageRoute.GET, await makeGm(), { params })).status).toBe(404);
    const throughOwn = { params: { campaignId: other.id, imageId } };
    expect((await other.call(imageRoute.GET, throughOwn)).status).toBe(404);
  });

  it('the player link, only while it is on the screen', async () => {
    const tab = await openCampaign();
    const [map, portrait] = [await upload(tab), await upload(tab)];
    const { token } = await db().screen.findUniqueOrThrow({ where: { campaignId: tab.id } });
    const show = ({ image }) =>
      tab.screen({ type: 'show', subject: { kind: 'image', imageId: image.id } });
    const statuses = () =>
      Promise.all(
        [map, portrait].map(async ({ image }) => {
          const params = { token, imageId: image.id };
          return (await callRoute(shownImageRoute.GET, null, { params })).status;
        }),
      );

    expect(await statuses()).toEqual([404, 404]);
    await show(map);
    expect(await statuses()).toEqual([200, 404]);
    await tab.screen({ type: 'curtain', down: true });
    expect(await statuses()).toEqual([404, 404]);

    await show(map);
    await saveRecords(tab.id, [{ id: map.image.id, baseRevision: map.prepRevision, record: null }]);
    await prepChanged(tab.id);
    expect(await statuses()).toEqual([404, 404]);

    await tab.prepare({ kind: 'npc', id: 'orla', name: 'Orla', portraitId: portrait.image.id });
    expect(await statuses()).toEqual([404, 404]);
    await tab.screen({ type: 'show', subject: { kind: 'npc', npcId: 'orla' } });
    expect(await statuses()).toEqual([404, 200]);
    await tab.screen({ type: 'show', subject: { kind: 'party' } });
    expect(await statuses()).toEqual([404, 404]);

    await show(portrait);
    expect(await statuses()).toEqual([404, 200]);
    await revokeLink(tab.id);
    expect(await statuses()).toEqual([404, 404]);
  });
});
