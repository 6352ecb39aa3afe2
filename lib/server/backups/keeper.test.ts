import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import * as campaignRoute from '@/app/api/campaigns/[campaignId]/route';
import { serveDataFolder } from '../data-folder';
import { GRANT, REDO, UNDO } from '../testing/campaign';
import { backUpIfDue, backUpNow, inTurn, lastFailure } from './keeper';
import { runApart } from './run-apart';
import { backupFile, backupName, listBackups } from './shelf';
import {
  campaignNamesIn,
  hostedCampaign,
  leftovers,
  NIGHT,
  renameCampaigns,
  stopServing,
  useScratch,
} from './testing/folder';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, statfs: vi.fn(real.statfs) };
});

vi.setConfig({ testTimeout: 60_000 });
const paths = useScratch();
beforeEach(() => serveDataFolder(paths.folder));

const DAY = 24 * 60 * 60 * 1000;
const START = { type: 'session.start', sessionId: 'night' };
const END = { type: 'session.end', sessionId: 'night' };

async function reasons() {
  await inTurn(async () => undefined);
  return (await listBackups()).map(({ reason }) => reason);
}

async function atTheTable() {
  const { tab } = await hostedCampaign();
  await tab.prepare(NIGHT);
  await tab.send(START);
  return tab;
}

function passDays(days) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * DAY });
}

test('a backup is one private file, with what was still only in the log', async () => {
  await hostedCampaign();
  await renameCampaigns('Just now');
  const { name, bytes } = await backUpNow();
  expect(await campaignNamesIn(backupFile(name))).toEqual(['Just now']);
  expect(readdirSync(paths.backups)).toEqual([name]);
  expect(statSync(backupFile(name))).toMatchObject({ size: bytes, mode: 0o100600 });
});

test('a campaign that is deleted is in a backup made just before', async () => {
  const { tab } = await hostedCampaign();
  await renameCampaigns('Deleted by mistake');
  expect((await tab.call(campaignRoute.DELETE, { method: 'DELETE' })).status).toBe(204);
  const [backup] = await listBackups();
  expect(backup.reason).toBe('deletion');
  expect(await campaignNamesIn(backupFile(backup.name))).toEqual(['Deleted by mistake']);
  expect(await tab.everyRow()).toBeNull();
});

test('a campaign can be deleted though no backup can be made', async () => {
  const { tab } = await hostedCampaign();
  writeFileSync(paths.backups, 'in the way');
  expect((await tab.call(campaignRoute.DELETE, { method: 'DELETE' })).status).toBe(204);
  expect(await tab.everyRow()).toBeNull();
});

test('play goes on during a backup, which holds whole commands', async () => {
  const { tab } = await hostedCampaign();
  await tab.send(GRANT);
  let isDone = false;
  let played = 0;
  const backingUp = backUpNow().finally(() => (isDone = true));
  for (; !isDone; played++) {
    await tab.send(played % 2 ? REDO : UNDO);
    await new Promise(setImmediate);
  }
  const sql = 'SELECT revision - (SELECT max(revision) FROM LogEntry) AS gap FROM GameTable';
  const file = backupFile((await backingUp).name);
  expect(await runApart({ file, statements: [[sql]] })).toEqual([[{ gap: 0 }]]);
  expect(played).toBeGreaterThan(1);
});

test('ending a session makes a backup, and nothing else at the table does', async () => {
  const tab = await atTheTable();
  await tab.send(UNDO, REDO, GRANT);
  expect(await reasons()).toEqual([]);
  await tab.send(END);
  expect(await reasons()).toEqual(['session']);
  await tab.send(UNDO);
  expect(await reasons()).toEqual(['session']);
});

test('a server that is stopped just after a session still makes its backup', async () => {
  await (await atTheTable()).send(END);
  await stopServing();
  expect(await listBackups()).toMatchObject([{ reason: 'session' }]);
});

test('a daily backup needs an account, a new day and a change', async () => {
  await backUpIfDue();
  expect(await reasons()).toEqual([]);
  await hostedCampaign();
  await backUpIfDue();
  await renameCampaigns('The same day');
  await backUpIfDue();
  expect(await reasons()).toEqual(['daily']);

  passDays(1);
  await backUpIfDue();
  expect(await reasons()).toEqual(['daily', 'daily']);

  await stopServing();
  passDays(1);
  await serveDataFolder(paths.folder);
  await backUpIfDue();
  expect(await reasons()).toEqual(['daily', 'daily']);
});

test('a running server looks for itself whether one is due', async () => {
  await hostedCampaign();
  await stopServing();
  vi.useFakeTimers({ toFake: ['setInterval'] });
  await serveDataFolder(paths.folder);
  vi.advanceTimersByTime(60 * 60 * 1000);
  expect(await reasons()).toEqual(['daily']);
});

test('old automatic backups go, with what a crash left, and other files stay', async () => {
  await hostedCampaign();
  mkdirSync(path.join(paths.backups, '.unfinished-99999999-abc'), { recursive: true });
  const old = [1, 2, 3, 4].map((day) => backupName(day * DAY, 'upgrade'));
  const others = [backupName(0, 'manual'), 'notes.txt'];
  for (const name of [...old, ...others]) writeFileSync(backupFile(name), 'x');
  const { name } = await backUpNow();
  expect(readdirSync(paths.backups).sort()).toEqual([...old.slice(1), ...others, name].sort());
});

test('with the disk nearly full, the backup fails aloud, play goes on, and it is tried again', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const tab = await atTheTable();
  statfs.mockResolvedValueOnce({ bavail: 1000, bsize: 1000 });
  await tab.send(END, GRANT);
  expect(await reasons()).toEqual([]);
  expect(leftovers(paths.backups)).toEqual([]);
  expect(lastFailure().message).toContain('the disk has 1 MB free');
  expect(log).toHaveBeenCalledWith(expect.stringContaining('The automatic backup failed'));

  await backUpIfDue();
  expect(await reasons()).toEqual(['session']);
  expect(lastFailure()).toBeNull();
});

test('a backup that cannot be written says why', async () => {
  writeFileSync(paths.backups, 'in the way');
  await expect(backUpNow()).rejects.toThrow('a file stands where a folder should be');
  rmSync(paths.backups);
  await backUpNow();
});
