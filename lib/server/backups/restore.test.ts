import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { serveDataFolder } from '../data-folder';
import { db } from '../database/database';
import { migrate } from '../database/sqlite/migrate';
import { backUpNow } from './keeper';
import { letGoOfClosedFiles } from './let-go';
import { fromFile } from './sources';
import { restore } from './restore';
import { backupFile, listBackups } from './shelf';
import {
  campaignNamesIn,
  DAMAGES,
  hostedCampaign,
  leftovers,
  NEXT_RELEASE,
  renameCampaigns,
  stopServing,
  useScratch,
} from './testing/folder';

const watcher = vi.hoisted(() => ({ beforeChange: undefined }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const watched =
    (change) =>
    (...args) => {
      watcher.beforeChange?.();
      return change(...args);
    };
  return { ...real, rename: watched(real.rename), rm: watched(real.rm) };
});

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });
const paths = useScratch();
let backup;

beforeEach(async () => {
  watcher.beforeChange = undefined;
  await serveDataFolder(paths.folder);
  await hostedCampaign();
  await renameCampaigns('Then');
  backup = backupFile((await backUpNow()).name);
  await renameCampaigns('Since');
  await stopServing();
});

/** Leaves the folder as a killed server does, with its last change only in the log. */
async function crashAfterRenaming(name) {
  await serveDataFolder(paths.folder);
  await renameCampaigns(name);
  const files = [paths.database, `${paths.database}-wal`].map((file) => [file, readFileSync(file)]);
  await stopServing();
  for (const [file, bytes] of files) writeFileSync(file, bytes);
}

async function servedName(folder = paths.folder, migrations) {
  await serveDataFolder(folder, migrations);
  const { name } = await db().campaign.findFirstOrThrow();
  await stopServing();
  return name;
}

test('the old log is saved with what is replaced, and never replayed on the restored file', async () => {
  await crashAfterRenaming('In the log');
  const bytes = readFileSync(backup);
  const { savedAs } = await restore(fromFile(backup));
  expect(await servedName()).toBe('Then');
  expect(await campaignNamesIn(backupFile(savedAs))).toEqual(['In the log']);
  expect(readFileSync(backup).equals(bytes)).toBe(true);
  expect(leftovers(paths.folder, paths.backups)).toEqual([]);
});

test('a crash before any rename or erasure leaves all of the old data or all of the new', async () => {
  await crashAfterRenaming('In the log');
  const crashes = [];
  watcher.beforeChange = () => {
    crashes.push(path.join(paths.scratch, `crash-${crashes.length}`));
    cpSync(paths.folder, crashes.at(-1), { recursive: true });
  };
  await restore(fromFile(backup));
  watcher.beforeChange = undefined;

  const names = [];
  for (const folder of crashes) names.push(await servedName(folder));
  expect(names.join()).toMatch(/^(In the log,){2,}(Then,){3,}Then$/);
});

test.each(DAMAGES)('over a database %s, it keeps the damage as it was', async (_, damage) => {
  await crashAfterRenaming('In the log');
  DAMAGES[2][1](paths.database);
  damage(paths.database);
  const [bytes, log] = ['', '-wal'].map((ending) => readFileSync(paths.database + ending));
  const { savedAs } = await restore(fromFile(backup));
  expect(savedAs).toMatch(/-damaged\.db$/);
  expect(readFileSync(backupFile(savedAs)).equals(bytes)).toBe(true);
  expect(readFileSync(`${backupFile(savedAs)}-wal`).equals(log)).toBe(true);
  expect(await servedName()).toBe('Then');
});

test('it says when today’s passwords could not be read', async () => {
  expect(await restore(fromFile(backup))).toMatchObject({ keptAccess: true });
  writeFileSync(paths.database, 'Dear diary. '.repeat(500));
  expect(await restore(fromFile(backup))).toMatchObject({ keptAccess: false });
});

test.each([
  ...DAMAGES,
  ['from a later release', (file) => migrate(file, NEXT_RELEASE), 'newer Tablewright'],
  ['that is a zip', (file) => writeFileSync(file, 'PK\x03\x04 and so on'), 'it is a zip'],
  [
    'of another program',
    (file) => (rmSync(file), migrate(file, [{ name: '1', sql: 'CREATE TABLE Song (id TEXT)' }])),
    'not a Tablewright database',
  ],
  ['with no account', (file) => (rmSync(file), migrate(file)), 'it holds no account'],
])('a file %s is refused, and nothing changes', async (_, spoil, words) => {
  const file = path.join(paths.scratch, 'chosen.db');
  copyFileSync(backup, file);
  spoil(file);
  const before = readFileSync(paths.database);
  await expect(restore(fromFile(file))).rejects.toThrow(words);
  expect(readFileSync(paths.database).equals(before)).toBe(true);
  expect(await listBackups()).toHaveLength(1);
  expect(leftovers(paths.folder)).toEqual([]);
});

test('an older backup is brought up to date on a copy', async () => {
  const bytes = readFileSync(backup);
  await restore(fromFile(backup), undefined, NEXT_RELEASE);
  expect(migrate(paths.database, NEXT_RELEASE)).toEqual([]);
  expect(await servedName(paths.folder, NEXT_RELEASE)).toBe('Then');
  expect(readFileSync(backup).equals(bytes)).toBe(true);
});

test('going back to an older release saves the newer data', async () => {
  migrate(paths.database, NEXT_RELEASE);
  await letGoOfClosedFiles();
  const { savedAs } = await restore(fromFile(backup));
  expect(await campaignNamesIn(backupFile(savedAs))).toEqual(['Since']);
  expect(await servedName()).toBe('Then');
});

test('a data folder copied by hand is restored with its log', async () => {
  await crashAfterRenaming('In the log');
  const copied = path.join(paths.scratch, 'copied');
  cpSync(paths.folder, copied, { recursive: true });
  rmSync(`${paths.database}-wal`);
  await restore(fromFile(path.join(copied, 'tablewright.db')));
  expect(existsSync(`${paths.database}-wal`)).toBe(false);
  expect(await servedName()).toBe('In the log');
});

test('nothing is replaced if it cannot first be saved', async () => {
  const file = path.join(paths.scratch, 'chosen.db');
  copyFileSync(backup, file);
  rmSync(paths.backups, { recursive: true });
  writeFileSync(paths.backups, 'in the way');
  await expect(restore(fromFile(file))).rejects.toThrow('Nothing has been changed');
  expect(await servedName()).toBe('Since');
});
