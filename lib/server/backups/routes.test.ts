import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import * as restoreRoute from '@/app/api/backups/[name]/restore/route';
import * as backupRoute from '@/app/api/backups/[name]/route';
import * as uploadRoute from '@/app/api/backups/restore/route';
import * as backupsRoute from '@/app/api/backups/route';
import * as commandsRoute from '@/app/api/campaigns/[campaignId]/table/commands/route';
import { NEVER_RESTORED, RESTORE_HEADER } from '@/lib/formats/backups';
import { inviteGm } from '../accounts/invites';
import { resetPassword } from '../accounts/set-password';
import { serveDataFolder } from '../data-folder';
import { db } from '../database/database';
import { gmRoute } from '../http';
import { subscribe } from '../live/bus';
import { revokeLink } from '../screen/screen-link';
import { callRoute, makeGm, requestAs, signedIn } from '../testing';
import { GRANT, UNDO } from '../testing/campaign';
import { lastRestoreId } from './last-restore';
import { backupFile, listBackups } from './shelf';
import {
  campaignNamesIn,
  hostedCampaign,
  leftovers,
  NIGHT,
  renameCampaigns,
  stopServing,
  useScratch,
} from './testing/folder';
import { fromUpload } from './sources';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });
const paths = useScratch();
let tab, gm, name;

beforeEach(async () => {
  await serveDataFolder(paths.folder);
  ({ tab, gm } = await hostedCampaign());
  ({ name } = await (await callRoute(backupsRoute.POST, gm, { method: 'POST' })).json());
});

async function restore(chosen = name) {
  const options = { method: 'POST', params: { name: chosen } };
  const response = await callRoute(restoreRoute.POST, gm, options);
  expect(response.status).toBe(200);
  return response.json();
}

test('the list says what each backup holds', async () => {
  const playedAt = Date.now() + 60_000;
  vi.useFakeTimers({ toFake: ['Date'], now: playedAt });
  await tab.prepare(NIGHT);
  await tab.send(GRANT);
  await renameCampaigns('Later');
  await callRoute(backupsRoute.POST, gm, { method: 'POST' });
  const { backups } = await (await callRoute(backupsRoute.GET, gm)).json();
  const [later, earlier] = backups.map(({ contents }) => contents.campaigns[0]);
  const sessionCount = earlier.sessionCount + 1;
  expect(later).toEqual({ name: 'Later', sessionCount, playedAt });
  expect(backups[1]).toMatchObject({ name, reason: 'manual', contents: { gmNames: [gm.name] } });
});

test('no other GM, and no stranger, can reach a backup', async () => {
  const other = await makeGm();
  const handlers = [backupsRoute, backupRoute, restoreRoute, uploadRoute].flatMap(Object.entries);
  expect(handlers).toHaveLength(6);
  for (const [method, handler] of handlers) {
    const options = { method, params: { name } };
    expect((await callRoute(handler, other, options)).status).toBe(403);
    expect((await callRoute(handler, null, options)).status).toBe(401);
  }
  expect(await listBackups()).toMatchObject([{ name }]);
});

test('only a listed backup can be downloaded or deleted', async () => {
  const remove = (params) => callRoute(backupRoute.DELETE, gm, { method: 'DELETE', params });
  const params = { name: '../login-secret' };
  expect((await callRoute(backupRoute.GET, gm, { params })).status).toBe(404);
  expect((await remove(params)).status).toBe(404);
  expect((await remove({ name })).status).toBe(204);
  expect(await listBackups()).toEqual([]);
});

test('a downloaded backup restores by upload, and the restore can be taken back', async () => {
  const download = await callRoute(backupRoute.GET, gm, { params: { name } });
  const body = new Uint8Array(await download.arrayBuffer());
  expect(readFileSync(backupFile(name)).equals(body)).toBe(true);
  const before = await tab.everyRow();
  await tab.send(GRANT);
  const after = await tab.everyRow();

  const { savedAs } = await (await callRoute(uploadRoute.POST, gm, { body })).json();
  expect(await tab.everyRow()).toEqual(before);
  await restore(savedAs);
  expect(await tab.everyRow()).toEqual(after);
});

test('a bad upload is refused, and play goes on', async () => {
  const response = await callRoute(uploadRoute.POST, gm, { body: new Uint8Array(9000).fill(7) });
  expect([response.status, (await response.json()).error]).toEqual([
    400,
    expect.stringContaining('it is not a database'),
  ]);
  expect(leftovers(paths.folder)).toEqual([]);
  await tab.send(GRANT);
});

test('an upload stops at its limit, whether or not it tells its length', async () => {
  const body = new Uint8Array(101);
  const headers = { 'content-length': '4000000001' };
  const response = await callRoute(uploadRoute.POST, gm, { body, headers });
  expect([response.status, (await response.json()).error]).toEqual([
    413,
    expect.stringContaining('at most 4 GB'),
  ]);
  const receive = fromUpload(requestAs(gm, { body }), 100);
  await expect(receive(path.join(paths.scratch, 'copy'))).rejects.toMatchObject({ status: 413 });
});

test('nothing remembered of the replaced data is taken for the restored', async () => {
  await tab.send({ type: 'dice.roll', notation: '1d1' });
  const { name: unpaid } = await (
    await callRoute(backupsRoute.POST, gm, { method: 'POST' })
  ).json();
  await restore();
  await tab.reload();
  const { purse } = tab;
  await tab.send(GRANT);
  expect(tab.purse).not.toEqual(purse);
  // The same revision as is remembered, with another past.
  await restore(unpaid);
  await tab.reload();
  expect(tab.purse).toEqual(purse);
});

test('a command from before the restore is refused, even at a revision that fits', async () => {
  const body = tab.envelope(GRANT);
  const send = (known) =>
    tab.call(commandsRoute.POST, { body, headers: { [RESTORE_HEADER]: known } });
  const { id } = await restore();
  const before = await tab.everyRow();
  expect((await send(NEVER_RESTORED)).status).toBe(412);
  expect(await tab.everyRow()).toEqual(before);

  await stopServing();
  await serveDataFolder(paths.folder);
  expect(lastRestoreId()).toBe(id);
  expect((await send(id)).status).toBe(200);
});

test('a request under way ends in the data that it began in, and a new one waits', async () => {
  const slowly = gmRoute({}, async () => {
    await setTimeout(3000);
    await renameCampaigns('Slow');
  });
  const slow = callRoute(slowly, gm, { method: 'POST' });
  let isDone = false;
  const restoring = restore().finally(() => (isDone = true));
  const statuses = new Set();
  const headers = { [RESTORE_HEADER]: NEVER_RESTORED };
  while (!isDone) {
    statuses.add(
      (
        await callRoute(
          gmRoute({}, () => undefined),
          gm,
          { headers },
        )
      ).status,
    );
    await setTimeout(5);
  }
  expect((await slow).status).toBe(204);
  expect(await campaignNamesIn(backupFile((await restoring).savedAs))).toEqual(['Slow']);
  expect(await db().campaign.findFirst()).toMatchObject({ name: 'Saltmarsh' });
  expect([...statuses]).toEqual([204, 412]);
});

test('open tabs and screens are told', async () => {
  await tab.send(GRANT, UNDO);
  const heard = [];
  const stops = ['gm', 'screen'].map((channel) =>
    subscribe(channel, tab.id, () => heard.push(channel)),
  );
  await restore();
  for (const stop of stops) stop();
  expect(heard).toEqual(['gm', 'screen']);
});

test('an old password, a revoked link and an invitation do not come back', async () => {
  await inviteGm(gm.id);
  const { name: invited } = await (
    await callRoute(backupsRoute.POST, gm, { method: 'POST' })
  ).json();
  const oldLogin = gm;
  await resetPassword(gm.name);
  await revokeLink(tab.id);
  const account = await db().gm.findFirstOrThrow();
  const { token } = await db().screen.findFirstOrThrow();
  gm = await signedIn(account);

  await restore(invited);
  expect(await db().gm.findMany()).toEqual([account]);
  expect(await db().screen.findMany()).toMatchObject([{ token }]);
  expect(await db().invite.count()).toBe(0);
  expect((await callRoute(backupsRoute.GET, oldLogin)).status).toBe(401);
});
