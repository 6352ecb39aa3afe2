import { describe, expect, onTestFinished, test } from 'vitest';
import * as gmCutRoute from '@/app/api/campaigns/[campaignId]/cut-outs/[cutId]/route';
import * as imagesRoute from '@/app/api/campaigns/[campaignId]/images/route';
import * as screenRoute from '@/app/api/campaigns/[campaignId]/screen/route';
import * as cutRoute from '@/app/api/screen/[token]/cut-outs/[cutId]/route';
import * as shownImageRoute from '@/app/api/screen/[token]/images/[imageId]/route';
import { keepRecords, rectangle } from '@/lib/places/testing/keep';
import { db } from '../database/database';
import { subscribe } from '../live/bus';
import { forgetCaches } from '../one-per-process';
import { revokeLink } from '../screen/screen-link';
import { callRoute, useTestDatabase } from '../testing';
import { openCampaign, UNDO } from '../testing/campaign';
import { maskOf } from './cut-mask';
import { coloursOf, paintFloors, SQUARES_ACROSS } from './testing/painted-keep';

useTestDatabase();

const GATE = rectangle(2, 4, 4, 3);
const DIAMOND = [
  [13, 1.5],
  [17, 5.5],
  [13, 9.5],
  [9, 5.5],
];
const CLOSET = rectangle(12, 4.5, 2, 2);
const record = (id) => keepRecords().find((each) => each.id === id);

/** The hall is a diamond, with a hidden closet in the middle of it. */
async function paintedKeep() {
  const tab = await openCampaign();
  const body = await paintFloors([GATE, DIAMOND, rectangle(5, 5, 6, 1)], [CLOSET]);
  const { image } = await (await tab.call(imagesRoute.POST, { body })).json();
  await tab.prepare(...keepRecords());
  await tab.prepare(
    { ...record('ground'), imageId: image.id, squaresAcross: SQUARES_ACROSS },
    { ...record('hall'), outline: DIAMOND },
    { ...record('vault'), outline: CLOSET },
  );
  const { token } = await db().screen.findUniqueOrThrow({ where: { campaignId: tab.id } });
  const get = (cutId) => callRoute(cutRoute.GET, null, { params: { token, cutId } });
  const ids = () => tab.scene.map.cutOuts.map(({ id }) => id);
  /** Gives the ids that the command adds to the view. */
  async function send(command) {
    const before = tab.scene.kind === 'map' ? ids() : [];
    await tab.send(command);
    return ids().filter((id) => !before.includes(id));
  }
  const enter = (roomId) => send({ type: 'room.enter', roomId });
  const colours = async (id) => coloursOf(Buffer.from(await (await get(id)).arrayBuffer()));
  return { tab, image, token, get, enter, send, colours };
}

describe("a cut-out's pixels", () => {
  test('are its room alone, without the hidden room inside it or any tint from next door', async () => {
    const { enter, colours } = await paintedKeep();
    const { squares, magenta, reddestShown } = await colours((await enter('hall'))[0]);
    expect(magenta).toBe(0);
    expect(reddestShown).toBeLessThan(70);
    expect(squares).toBeGreaterThan(22);
    expect(squares).toBeLessThan(32 - 4);
  });

  test('have the inner room once it is revealed, under new ids', async () => {
    const { get, enter, colours } = await paintedKeep();
    const [withHole] = await enter('hall');
    const found = await Promise.all((await enter('vault')).map(colours));
    expect(found.map(({ magenta }) => magenta > 1000)).toEqual([true, true]);
    expect((await get(withHole)).status).toBe(404);
  });

  test('take in the corridor between two revealed rooms', async () => {
    const { tab, enter, colours } = await paintedKeep();
    const exits = [
      {
        id: 'east',
        toId: 'hall',
        path: [
          [6, 5.5],
          [9, 5.5],
        ],
      },
    ];
    await tab.prepare({ ...record('gate'), exits });
    expect(await enter('hall')).toHaveLength(1);
    const found = await Promise.all((await enter('gate')).map(colours));
    expect(found.map(({ magenta }) => magenta)).toEqual([0, 0]);
    expect(found.map(({ squares }) => Math.round(squares)).sort()).toEqual([10, 3]);
  });

  test('stop at the edge of the picture, however far the room goes', async () => {
    const { tab, enter, get } = await paintedKeep();
    await tab.prepare(
      { ...record('gate'), outline: rectangle(39.99, -9000, 9000, 18_000) },
      { ...record('kitchen'), outline: rectangle(-50, 0, 5, 5) },
    );
    expect((await get((await enter('gate'))[0])).status).toBe(200);
    expect(await enter('kitchen')).toEqual([]);
  });

  test('keep three clear of every wall and hole', () => {
    const region = { left: 10, top: 10, width: 16, height: 7 };
    const mask = maskOf(region, [rectangle(10, 10, 16, 7)], [rectangle(18, 0, 1, 11)]);
    expect(mask.join('')).toBe(`${'0'.repeat(48)}0001100000001000${'0'.repeat(48)}`);
  });
});

describe('who can fetch a cut-out', () => {
  test('the player link, only while the view names it', async () => {
    const { tab, get, enter } = await paintedKeep();
    const [[gate], [hall]] = [await enter('gate'), await enter('hall')];
    const statuses = () => Promise.all([gate, hall].map(async (id) => (await get(id)).status));
    expect(await statuses()).toEqual([200, 200]);
    await tab.send(UNDO);
    expect(await statuses()).toEqual([200, 404]);
    await tab.screen({ type: 'curtain', down: true });
    expect(await statuses()).toEqual([404, 404]);
    await tab.screen({ type: 'curtain', down: false });
    await revokeLink(tab.id);
    expect(await statuses()).toEqual([404, 404]);
  });

  test('even after a restart', async () => {
    const { get, enter } = await paintedKeep();
    const [gate] = await enter('gate');
    forgetCaches();
    expect((await get(gate)).status).toBe(200);
  });

  test('its GM, and no other', async () => {
    const { tab, enter } = await paintedKeep();
    const [cutId] = await enter('gate');
    const statusFor = async (gm) =>
      (await gm.call(gmCutRoute.GET, { params: { campaignId: gm.id, cutId } })).status;
    expect([await statusFor(tab), await statusFor(await openCampaign())]).toEqual([200, 404]);
  });

  test('no player gets the whole picture, even if the GM presses it on the shelf', async () => {
    const { tab, image, token, get, enter } = await paintedKeep();
    await enter('gate');
    const body = { type: 'show', subject: { kind: 'image', imageId: image.id } };
    const refused = await tab.call(screenRoute.POST, { body });
    expect((await refused.json()).error).toContain("That picture is a site's map");
    const params = { token, imageId: image.id };
    expect((await callRoute(shownImageRoute.GET, null, { params })).status).toBe(404);
    expect((await get(image.id)).status).toBe(404);
  });
});

test('moving groups, raising the alarm and editing a key send players nothing', async () => {
  const { tab, enter } = await paintedKeep();
  await enter('hall');
  const notices = [];
  onTestFinished(subscribe('screen', tab.id, (notice) => notices.push(notice)));
  await tab.send(
    { type: 'group.move', groupId: 'guards', roomId: 'hall' },
    { type: 'alarm.raise', roomId: 'hall' },
    { type: 'timer.new', name: 'The flood', turns: 2 },
  );
  await tab.prepare({ ...record('hall'), outline: DIAMOND, name: 'Throne room', key: '9' });
  expect(notices).toEqual([]);
  await enter('gate');
  expect(notices).toHaveLength(1);
  await tab.send({ type: 'clock.pass', span: 'turn' });
  expect(notices.map(({ snapshot }) => snapshot.view.scene.delve.time)).toEqual(['08:00', '08:10']);
});
