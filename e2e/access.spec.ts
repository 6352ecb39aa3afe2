// Every route and page in the file tree, over real HTTP, as everyone who should be kept out.
import { ENTRIES, owner } from './access/calls';
import { findRoutes, pathOf, treeWithoutLayouts, type Route } from './access/find-routes';
import { furnish } from './access/furnish';
import { SharedServer } from './access/server';
import { secretsIn, walk } from './access/walk';
import { expect, test } from './support';

/** Next lists a route's methods itself, however the file exports them. */
async function methodsOf(server: SharedServer, route: Route) {
  if (route.isPage) return ['GET'];
  const path = route.pattern.replace(/\[.+?\]/g, 'any');
  const { headers } = await server.stranger.ask({ method: 'OPTIONS', path });
  const methods = headers.get('allow')?.split(', ') ?? [];
  const own = methods.filter((method) => method !== 'HEAD' && method !== 'OPTIONS');
  expect(own, `${route.pattern} has methods`).not.toEqual([]);
  return own;
}

function entryOf(route: Route, key: string) {
  const isCampaignPage = route.isPage && route.pattern.startsWith('/campaigns/[campaignId]');
  return ENTRIES[key] ?? (isCampaignPage ? owner() : undefined);
}

test('every route and page refuses outsiders, tells them nothing and changes nothing', async ({
  app,
}) => {
  test.setTimeout(600_000);
  const server = await SharedServer.open(app);
  const walked: string[] = [];

  for (const route of findRoutes()) {
    for (const method of await methodsOf(server, route)) {
      const key = `${method} ${route.pattern}`;
      const entry = entryOf(route, key);
      const advice = `Add "${key}" to e2e/access/calls.ts: who may call it, and a valid request`;
      expect.soft(entry, advice).toBeDefined();
      if (!entry) continue;

      for (const call of await entry.calls(server.mine)) {
        await walk(server, { route, method, audience: entry.audience, call });
      }
      if (entry.spoils) await server.refurnish();
      walked.push(key);
    }
  }

  const unused = Object.keys(ENTRIES).filter((key) => !walked.includes(key));
  expect(unused, 'Take routes that are gone out of e2e/access/calls.ts').toEqual([]);
});

test("the walk sees a secret when it is told one, and gets round a page's layouts", async ({
  app,
}) => {
  const { owner, stranger, mine } = await SharedServer.open(app);
  const { campaign, ids, secrets } = mine;
  const exported = { path: `${campaign.api}/export` };
  const told = secretsIn(await owner.ask(exported), exported, secrets);
  expect(told).toEqual(secrets.filter((secret) => secret !== campaign.id));

  // Only its layouts guard this page, which reads nothing on the server.
  const bin = findRoutes().find(({ pattern }) => pattern === '/campaigns/[campaignId]/bin')!;
  const read = async (headers: Record<string, string>) =>
    (await stranger.ask({ path: pathOf(bin.pattern, ids), headers })).bytes.toString();
  expect(await read({ rsc: '1' })).toContain('/sign-in');
  const bare = await read({ rsc: '1', 'next-router-state-tree': treeWithoutLayouts(bin, ids) });
  expect(bare).toContain('"Bin"');
  expect(bare).not.toContain('/sign-in');
});

test('a player link reaches what its own screen shows now, until it is revoked', async ({
  app,
}) => {
  const { stranger, otherGm, mine } = await SharedServer.open(app);
  const theirs = await furnish(otherGm);
  const { campaign, ids } = mine;
  const status = async (path: string, token = ids.token) =>
    (await stranger.ask({ path: `/api/screen/${token}/${path}` })).status;

  await test.step('cut-outs', async () => {
    expect(await status(`cut-outs/${ids.cutId}`)).toBe(200);
    expect(await status(`cut-outs/${theirs.ids.cutId}`, theirs.ids.token)).toBe(200);
    expect(await status(`cut-outs/${theirs.ids.cutId}`)).toBe(404);
    for (const unshown of [ids.mapId, ids.playersMapId, ids.imageId]) {
      expect(await status(`images/${unshown}`)).toBe(404);
    }

    const reveal = { type: 'room.reveal', roomIds: ['zzroom-vault'] };
    await campaign.command(reveal);
    const vault = (await campaign.showMap()).find((id) => id !== ids.cutId);
    expect(await status(`cut-outs/${vault}`)).toBe(200);
    await campaign.command({ ...reveal, isRevealed: false });
    expect(await status(`cut-outs/${vault}`)).toBe(404);
  });

  await test.step('images', async () => {
    await campaign.show({ kind: 'image', imageId: ids.imageId });
    await theirs.campaign.show({ kind: 'image', imageId: theirs.ids.imageId });
    expect(await status(`images/${ids.imageId}`)).toBe(200);
    expect(await status(`images/${theirs.ids.imageId}`, theirs.ids.token)).toBe(200);
    expect(await status(`images/${theirs.ids.imageId}`)).toBe(404);
    expect(await status(`images/${ids.mapId}`)).toBe(404);
    expect(await status(`cut-outs/${ids.cutId}`)).toBe(404);

    await campaign.gm.json(`${campaign.api}/screen`, { type: 'curtain', down: true });
    expect(await status(`images/${ids.imageId}`)).toBe(404);
    await campaign.gm.json(`${campaign.api}/screen`, { type: 'curtain', down: false });
  });

  await test.step('once revoked', async () => {
    const { code } = await campaign.gm.json(`${campaign.api}/screen/link/code`, {});
    const byCode = async () =>
      (await stranger.ask({ path: '/screen', query: { code: code.letters } })).status;
    expect(await byCode()).toBe(307);
    await campaign.gm.json(`${campaign.api}/screen/link`, undefined, 'DELETE');
    expect(await byCode()).toBe(200);

    const token = await campaign.token();
    for (const route of findRoutes()) {
      const entry = ENTRIES[`GET ${route.pattern}`];
      if (entry?.audience !== 'players') continue;
      await entry.calls(mine);
      const statuses = [];
      for (const each of [ids, { ...ids, token }]) {
        statuses.push((await stranger.ask({ path: pathOf(route.pattern, each) })).status);
      }
      expect(statuses, route.pattern).toEqual([404, 200]);
    }
  });
});
