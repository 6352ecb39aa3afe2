// A plain connection stands in for the other process. The browser tests use a real one.
import pg from 'pg';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as linkRoute from '@/app/api/campaigns/[campaignId]/screen/link/route';
import * as gmStreamRoute from '@/app/api/campaigns/[campaignId]/stream/route';
import * as screenStreamRoute from '@/app/api/screen/[token]/stream/route';
import { db, postgresPool } from '../../database/database';
import { storedView } from '../../screen/stored-view';
import { runShutdownHooks } from '../../shutdown';
import { callRoute, useTestDatabase } from '../../testing';
import { GRANT, readyCampaign } from '../../testing/campaign';
import { streamReader } from '../../testing/stream-reader';
import { joinOtherProcesses } from './join';
import { CHANNEL } from './messages';
import { cableTo } from './testing/cable';

useTestDatabase();

const CURTAIN = {
  campaignName: 'Saltmarsh',
  hasRecaps: false,
  scene: { kind: 'curtain' },
  roll: null,
};

let cable, other, heardByOther, tab, token, screen, gm, log;

beforeEach(async () => {
  log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const url = postgresPool().options.connectionString;
  cable = await cableTo(url);
  await joinOtherProcesses(cable.url);

  tab = await readyCampaign();
  token = (await link()).path.split('/').at(-1);
  screen = streamReader(await openScreen());
  gm = streamReader(await tab.call(gmStreamRoute.GET));
  await Promise.all([screen.next(), gm.next()]);

  heardByOther = [];
  other = new pg.Client(url);
  other.on('notification', ({ payload }) => heardByOther.push(JSON.parse(payload)));
  await other.connect();
  await other.query(`LISTEN ${CHANNEL}`);
});

afterEach(async () => {
  await runShutdownHooks();
  await other.end();
  cable.hangUp();
  cable.close();
  log.mockRestore();
  vi.useRealTimers();
});

const link = async () => (await tab.call(linkRoute.GET)).json();
const openScreen = () => callRoute(screenStreamRoute.GET, null, { params: { token } });
const eventually = (read) => expect.poll(read, { timeout: 10_000 });

function say(message) {
  const payload = JSON.stringify({ ...message, campaignId: tab.id, from: 'other' });
  return other.query('SELECT pg_notify($1, $2)', [CHANNEL, payload]);
}

function changeScreenUnannounced() {
  const drawn = { view: storedView.write(CURTAIN), sequence: { increment: 1 } };
  return db().screen.update({ where: { campaignId: tab.id }, data: drawn });
}

test('a command is announced once it commits, in ids alone, and a refused one is not', async () => {
  await tab.refusal({ type: 'reward.grant', rewardId: 'gone' });
  await tab.send({ type: 'actor.damage', targetIds: tab.heroIds, amount: '1' });
  const from = expect.any(String);
  await eventually(() => heardByOther.filter(({ about }) => about !== 'audience')).toEqual([
    { about: 'screen', campaignId: tab.id, from },
    { about: 'gm', campaignId: tab.id, from, notice: { type: 'table', revision: tab.revision } },
  ]);
});

test("a GM's tab hears its own process once, and the other process too", async () => {
  await tab.send(GRANT);
  await say({ about: 'gm', notice: { type: 'saves' } });
  expect(await gm.next()).toEqual({ type: 'table', revision: tab.revision });
  expect(await gm.next()).toEqual({ type: 'saves' });
});

test('a view made by the other process reaches a screen here', async () => {
  await changeScreenUnannounced();
  await say({ about: 'screen' });
  expect((await screen.next()).view).toEqual(CURTAIN);
});

test.each(['hangUp', 'goDead'])('after the line fails (%s), everyone catches up', async (how) => {
  await changeScreenUnannounced();
  cable[how]();
  expect((await screen.next()).view).toEqual(CURTAIN);
  expect(await gm.next()).toMatchObject({ type: 'hello' });
  expect(log).toHaveBeenCalledOnce();

  await say({ about: 'gm', notice: { type: 'saves' } });
  expect(await gm.next()).toEqual({ type: 'saves' });
});

test('a screen whose link was revoked unheard is sent nothing more', async () => {
  await db().screen.update({ where: { campaignId: tab.id }, data: { token: `new-${tab.id}` } });
  await tab.screen({ type: 'curtain', down: true });
  expect(await screen.next()).toBeNull();
});

test("the other process's screens are counted, until it falls silent", async () => {
  await eventually(() => heardByOther.at(-1)).toMatchObject({ about: 'audience', screens: 1 });
  await say({ about: 'audience', screens: 199 });
  await eventually(async () => (await link()).watching).toBe(200);
  expect((await openScreen()).status).toBe(429);

  vi.setSystemTime(Date.now() + 6000);
  await eventually(async () => (await link()).watching).toBe(1);
});
