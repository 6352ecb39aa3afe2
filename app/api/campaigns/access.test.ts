import { readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { session } from '@/lib/engine/testing';
import { callRoute, useTestDatabase } from '@/lib/server/testing';
import { GRANT, openCampaign, readyCampaign } from '@/lib/server/testing/campaign';
import * as logRoute from './[campaignId]/table/log/route';
import * as prepRoute from './[campaignId]/prep/route';
import * as savesRoute from './[campaignId]/saves/route';
import * as screenRoute from './[campaignId]/screen/route';

useTestDatabase();

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

/** Found in the file tree, so that a new route is covered without anyone remembering to add it. */
async function findRoutes() {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' });
  const routes = [];
  for (const file of files.filter((name) => /^route\.tsx?$/.test(path.basename(name)))) {
    const handlers = await import(/* @vite-ignore */ path.join(import.meta.dirname, file));
    for (const method of METHODS.filter((name) => name in handlers)) {
      routes.push({ file, method, handler: handlers[method] });
    }
  }
  return routes;
}

const routes = await findRoutes();
let owner;
let stranger;
let rows;

beforeAll(async () => {
  owner = await readyCampaign();
  await owner.prepare(session(1));
  await owner.send(GRANT, { type: 'dice.roll', notation: 'd20' });
  await owner.startAmbush();
  await owner.call(savesRoute.POST, { body: { id: 'bounty', slot: '1' } });
  stranger = await openCampaign();
  rows = await owner.everyRow();
});

test('the search finds the routes', () => {
  expect(routes.map(({ method, file }) => `${method} ${file}`)).toEqual(
    expect.arrayContaining(['GET route.ts', 'POST [campaignId]/table/commands/route.ts']),
  );
});

test.each(routes)('$method $file is for the owner alone', async ({ file, method, handler }) => {
  const segments = [...file.matchAll(/\[(\w+)\]/g)].map(([, name]) => [name, 'bounty']);
  const params = { ...Object.fromEntries(segments), campaignId: owner.id };
  const writes = method !== 'GET' && method !== 'HEAD';
  const body = writes ? owner.envelope({ type: 'undo' }) : undefined;
  const status = async (gm, options = {}) =>
    (await callRoute(handler, gm, { method, params, body, ...options })).status;

  const { token } = rows.screen;
  const cookie = owner.gm.cookie.replace(/=.*/, `=${token}`);
  const headers = { cookie, authorization: `Bearer ${token}` };
  expect(await status(null)).toBe(401);
  expect(await status(null, { headers, query: { token } })).toBe(401);
  if (file.includes('[campaignId]')) expect(await status(stranger.gm)).toBe(404);
  if (writes)
    expect(await status(owner.gm, { headers: { origin: 'http://other.test' } })).toBe(403);
  expect(await owner.everyRow()).toEqual(rows);
});

describe("another campaign's ids are as good as missing", () => {
  test('in commands', async () => {
    const [heroId] = owner.heroIds;
    const [receipt] = await owner.history('reward:bounty');
    const gain = { type: 'ledger.gain', name: 'Loot', prize: { coin: 1 } };
    const refusals = [
      [GRANT, 'That reward is no longer in the prep.'],
      [{ type: 'fight.start', plannedId: 'ambush' }, 'That fight is no longer in the prep.'],
      [{ type: 'fight.resume', fightId: owner.fight.id }, 'That fight has ended.'],
      [{ type: 'fight.pay', fightId: owner.fight.id }, 'There is no such fight.'],
      [{ type: 'hero.remove', heroId }, 'That hero is no longer in the party.'],
      [{ ...gain, coinTo: heroId }, 'That hero is no longer in the party.'],
      [{ ...gain, sessionId: 'night-1' }, 'That session is no longer in the prep.'],
      [{ type: 'fight.start', sessionId: 'night-1' }, 'That session is no longer in the prep.'],
      [
        { type: 'actor.damage', targetIds: owner.foeIds, amount: '1' },
        'That combatant has left the fight.',
      ],
      [
        { type: 'ledger.reverse', receiptId: receipt.id, topic: receipt.topic },
        'That entry is no longer in the ledger.',
      ],
    ];
    for (const [command, reason] of refusals) expect(await stranger.refusal(command)).toBe(reason);
  });

  test('in what is shown', async () => {
    const [receipt] = await owner.history('reward:bounty');
    const page = rows.records.find(({ kind }) => kind === 'page');
    for (const body of [
      { type: 'show', subject: { kind: 'reward', receiptId: receipt.id } },
      { type: 'show', subject: { kind: 'readAloud', pageId: page.id, blockId: 'door' } },
      { type: 'show', subject: { kind: 'image', imageId: 'bounty' } },
      { type: 'roll', revision: owner.revision - 1 },
    ]) {
      expect((await stranger.call(screenRoute.POST, { body })).status).toBe(404);
    }
  });

  test('in reads', async () => {
    const read = async ({ GET }, query) => (await stranger.call(GET, { query })).json();
    expect(await stranger.history('reward:bounty')).toEqual([]);
    expect(await read(logRoute, { fightId: owner.fight.id })).toEqual({ entries: [] });
    expect((await read(prepRoute, { ids: 'bounty' })).versions).toEqual([
      { id: 'bounty', revision: 0, record: null },
    ]);
  });
});
