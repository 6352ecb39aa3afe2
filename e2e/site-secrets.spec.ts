import type { Page } from '@playwright/test';
import { call, command, expect, expectNoAxeFindings, signUp, test } from './support';
import {
  ALIAS,
  geometryIn,
  markedRecords,
  paint,
  paintIn,
  SECRET_WORDS,
} from './support/marked-site';
import { addRecords, screenPath, uploadPicture } from './support/players-map';
import { expectNoScrolling } from './support/screen';
import { wiretap } from './support/wiretap';
import { wayIdOf } from '../lib/places/way-id';

const wordsIn = (text: string) => SECRET_WORDS.filter((word) => text.includes(word));

async function expectDrawn(player: Page, rooms: RegExp, cutOuts: number) {
  await expect(player.getByRole('status').first()).toContainText(rooms);
  await expect(player.locator('image[data-loaded]')).toHaveCount(cutOuts);
}

test(
  "no byte that a player's browser receives holds a site's secrets",
  { tag: '@night' },
  async ({ page, app, browser }) => {
    await signUp(page, app);
    const { id } = await call(page, '/api/campaigns', { name: 'Low Tide', ruleSet: 'fifth' });
    const imageIds = [
      await uploadPicture(page, id, await paint('gm')),
      await uploadPicture(page, id, await paint('players')),
    ];
    const records = markedRecords(imageIds[0], imageIds[1]);
    await addRecords(page, id, records);
    const send = (body: object) => command(page, id, body);
    const enter = (name: string) => send({ type: 'room.enter', roomId: `zzroom-${name}` });
    const find = (from: string, to: string) =>
      send({
        type: 'exit.find',
        roomId: `zzroom-${from}`,
        wayId: wayIdOf(`zzroom-${from}`, `zzroom-${to}`, to),
      });

    const tap = await wiretap(app);
    const context = await browser.newContext({ viewport: { width: 1920, height: 1080 } });
    try {
      const player = await context.newPage();
      const lastMap = () => {
        const events = tap
          .bodies('text/event-stream')
          .join('')
          .match(/^data: ?.*"kind":"map".*$/gm);
        return JSON.parse(events.at(-1).slice('data:'.length)).view.scene.map;
      };
      const pictures = () => paintIn(tap.bodies('image/webp'));

      await test.step('the party explores a picture, and then a plan', async () => {
        await enter('porch');
        const path = await screenPath(page, id);
        await player.goto(tap.origin + path);
        await expectDrawn(player, /1 room/, 1);
        await enter('hall');
        await expectDrawn(player, /2 rooms/, 2);
        await expect(page.locator('main image[data-loaded]')).toHaveCount(2);
        await expectNoScrolling(player);
        await expectNoAxeFindings(player);
        // A reveal fetches the new room, and nothing that the browser had.
        expect(tap.bodies('image/webp')).toHaveLength(2);

        for (const imageId of imageIds) {
          const fetchStatus = async (url: string) => (await fetch(url)).status;
          expect(await player.evaluate(fetchStatus, `/api${path}/images/${imageId}`)).toBe(404);
        }
        await send({ type: 'group.move', groupId: 'zzgroup', roomId: 'zzroom-hall' });
        await send({ type: 'alarm.raise', roomId: 'zzroom-hall' });
        await enter('cellar');
        await expectDrawn(player, /1 room/, 0);
        await player.reload();
        await expect(player.getByRole('heading', { name: ALIAS })).toBeVisible();
      });

      await test.step('what was revealed has reached the player, and nothing else has', async () => {
        const types = tap.heard.map(({ type }) => type.replace(/;.*/, ''));
        expect(types).toEqual(
          expect.arrayContaining(['text/html', 'text/event-stream', 'image/webp']),
        );
        expect(types.join()).toContain('javascript');
        const otherImages = tap.heard.filter(({ type }) => /^image\/(?!webp)/.test(type));
        expect(otherImages.filter(({ path }) => !path.startsWith('/icon.svg'))).toEqual([]);

        const text = tap.text();
        expect(text).toContain(ALIAS);
        expect(wordsIn(text)).toEqual([]);
        expect([id, ...imageIds].filter((secret) => text.includes(secret))).toEqual([]);
        expect(geometryIn(text)).toEqual(['porch', 'hall', 'cellar']);
        expect(await pictures()).toEqual(['porch', 'hall']);
        // The stairs and the door to the well.
        expect(lastMap().drawing.doorways).toHaveLength(2);
      });

      await test.step('the same searches find each secret once it is given up', async () => {
        expect(wordsIn(JSON.stringify(records))).toEqual(SECRET_WORDS);
        expect(await paintIn([await paint('gm')])).toEqual(["the GM's picture"]);
        await find('cellar', 'tomb');
        await send({ type: 'room.reveal', roomIds: ['zzroom-tomb', 'zzroom-well'] });
        await expectDrawn(player, /3 rooms/, 0);
        await find('hall', 'vault');
        await send({ type: 'room.reveal', roomIds: ['zzroom-vault', 'zzroom-closet'] });
        await expectDrawn(player, /4 rooms/, 5);

        const rooms = ['porch', 'hall', 'closet', 'vault'];
        const corridor = 'corridor to the vault';
        const below = ['cellar', 'tomb', 'well'];
        expect(geometryIn(tap.text())).toEqual([...rooms, ...below, corridor, 'door to the tomb']);
        expect(await pictures()).toEqual([...rooms, corridor]);
      });
    } finally {
      await context.close();
      tap.close();
    }
  },
);
