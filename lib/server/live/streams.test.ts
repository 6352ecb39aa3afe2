import { afterEach, describe, expect, it, vi } from 'vitest';
import * as linkRoute from '@/app/api/campaigns/[campaignId]/screen/link/route';
import * as gmStreamRoute from '@/app/api/campaigns/[campaignId]/stream/route';
import * as screenStreamRoute from '@/app/api/screen/[token]/stream/route';
import { HEARTBEAT_MS } from '@/lib/formats/live-stream';
import { deleteCampaign } from '../campaigns/delete-campaign';
import { db } from '../database/database';
import { NO_VIEW } from '../screen/refresh-screen';
import { runShutdownHooks } from '../shutdown';
import { callRoute, makeGm, useTestDatabase } from '../testing';
import { streamReader } from '../testing/stream-reader';
import { BOUNTY, openCampaign, type Tab } from '../testing/campaign';
import { deliver, listenerCount } from './bus';

useTestDatabase();

afterEach(async () => {
  await runShutdownHooks();
  vi.useRealTimers();
});

const CURTAIN = { type: 'curtain', down: true };

async function tokenOf(tab: Tab): Promise<string> {
  return (await (await tab.call(linkRoute.GET)).json()).path.split('/').at(-1);
}

function openScreen(token: string, signal?: AbortSignal) {
  return callRoute(screenStreamRoute.GET, null, { params: { token }, signal });
}

async function watchedCampaign() {
  const tab = await openCampaign();
  const token = await tokenOf(tab);
  const stream = streamReader(await openScreen(token));
  return { tab, token, stream, first: await stream.next() };
}

describe("the players' stream", () => {
  it('starts with the view as it stands, and sends nothing for a secret', async () => {
    const { tab, stream, first } = await watchedCampaign();
    const scene = { kind: 'party', heroes: [], purse: null };
    expect(first).toEqual({
      sequence: 1,
      view: { campaignName: 'Saltmarsh', hasRecaps: false, scene, roll: null },
    });

    await tab.prepare(BOUNTY);
    await tab.send({ type: 'dice.roll', notation: 'd20' });
    await tab.screen(CURTAIN);
    expect(await stream.next()).toMatchObject({
      sequence: 2,
      view: { scene: { kind: 'curtain' } },
    });
  });

  it('drops a snapshot that has been overtaken', async () => {
    const { tab, token, stream, first } = await watchedCampaign();
    for (const sequence of [3, 2, 4]) {
      deliver('screen', tab.id, { type: 'view', token, snapshot: { ...first, sequence } });
    }
    expect([(await stream.next()).sequence, (await stream.next()).sequence]).toEqual([3, 4]);
  });

  it('builds a view that was never stored', async () => {
    const { tab, token, first } = await watchedCampaign();
    await db().screen.update({ where: { campaignId: tab.id }, data: { view: NO_VIEW } });
    expect((await streamReader(await openScreen(token)).next()).view).toEqual(first.view);
  });

  it('closes when the link is revoked, and only the new link opens it again', async () => {
    const { tab, token, stream, first } = await watchedCampaign();
    await tab.call(linkRoute.DELETE, { method: 'DELETE' });
    expect(await stream.next()).toBeNull();
    expect((await openScreen(token)).status).toBe(404);
    expect(await streamReader(await openScreen(await tokenOf(tab))).next()).toEqual(first);
  });

  it.each([
    ['the campaign is deleted', (tab: Tab) => deleteCampaign(tab.id)],
    ['the server stops', runShutdownHooks],
  ])('closes when %s', async (_, end) => {
    const { tab, stream } = await watchedCampaign();
    await end(tab);
    expect(await stream.next()).toBeNull();
    expect(listenerCount('screen', tab.id)).toBe(0);
  });

  it('seats 200 screens, and gives the seat of one that leaves to the next', async () => {
    const { token, stream } = await watchedCampaign();
    const unplugged = new AbortController();
    await openScreen(token, unplugged.signal);
    const rush = await Promise.all(Array.from({ length: 200 }, () => openScreen(token)));
    const refused = rush.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(2);
    expect((await refused[0].json()).error).toContain('200 screens');

    await stream.leave();
    unplugged.abort();
    const statuses = [];
    for (let tries = 0; tries < 3; tries++) statuses.push((await openScreen(token)).status);
    expect(statuses).toEqual([200, 200, 429]);
  });

  it('lets go of a screen that has stopped reading', async () => {
    const { tab, token, first } = await watchedCampaign();
    for (let sequence = 2; sequence < 500; sequence++) {
      deliver('screen', tab.id, { type: 'view', token, snapshot: { ...first, sequence } });
    }
    expect(listenerCount('screen', tab.id)).toBe(0);
  });
});

describe("the GM's stream", () => {
  it('says hello, then passes each notice on', async () => {
    const tab = await openCampaign();
    const stream = streamReader(await tab.call(gmStreamRoute.GET));
    expect(await stream.next()).toEqual({ type: 'hello', prepRevision: 1 });
    await tab.send({ type: 'dice.roll', notation: 'd20' });
    expect(await stream.next()).toEqual({ type: 'table', revision: 1 });
  });

  it('is for the owner alone', async () => {
    const params = { campaignId: (await openCampaign()).id };
    expect((await callRoute(gmStreamRoute.GET, null, { params })).status).toBe(401);
    expect((await callRoute(gmStreamRoute.GET, await makeGm(), { params })).status).toBe(404);
  });

  it.each([
    ['campaign', (tab: Tab) => deleteCampaign(tab.id)],
    ['login', ({ gm }: Tab) => db().gm.update({ where: { id: gm.id }, data: { loginEpoch: 1 } })],
  ])('ends at the next heartbeat once the %s is gone', async (_, end) => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const tab = await openCampaign();
    const stream = streamReader(await tab.call(gmStreamRoute.GET));
    await stream.next();
    await end(tab);
    vi.advanceTimersByTime(HEARTBEAT_MS);
    expect(await stream.next()).toBeNull();
  });
});
