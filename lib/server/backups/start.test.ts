import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { serveDataFolder } from '../data-folder';
import { db } from '../database/database';
import { backUpNow } from './keeper';
import { runApart } from './run-apart';
import { backupFile, listBackups } from './shelf';
import {
  DAMAGES,
  hostedCampaign,
  NEXT_RELEASE,
  renameCampaigns,
  SHIPPED,
  stopServing,
  useScratch,
} from './testing/folder';

vi.setConfig({ testTimeout: 60_000 });
const paths = useScratch();

async function usedFolder({ backups = 1 } = {}) {
  await serveDataFolder(paths.folder);
  await hostedCampaign();
  const files = [];
  for (let made = 0; made < backups; made++) files.push(backupFile((await backUpNow()).name));
  await stopServing();
  return files;
}

/** The line that stops the start, which must leave the database as it was. */
async function refusal(migrations = SHIPPED) {
  const before = readFileSync(paths.database);
  const error = await serveDataFolder(paths.folder, migrations).catch((thrown) => thrown);
  expect(readFileSync(paths.database).equals(before)).toBe(true);
  expect(error.message).not.toContain('\n');
  return error.message;
}

describe('a damaged database', () => {
  test.each(DAMAGES)('%s stops the start, and names the way back', async (_, damage, words) => {
    const [, newest] = await usedFolder({ backups: 2 });
    damage(paths.database);
    const line = await refusal();
    expect(line).toContain(words);
    expect(line).toContain(`tablewright.mjs" restore "${newest}" --data "${paths.folder}"`);
  });

  test('of zero bytes is no new database, even with no backup to show it', async () => {
    await usedFolder({ backups: 0 });
    writeFileSync(paths.database, '');
    expect(await refusal()).toMatch(/it is empty.*There is no usable backup/);
  });

  test('keeps the log that a crash left beside it', async () => {
    await usedFolder();
    await serveDataFolder(paths.folder);
    await renameCampaigns('Only in the log');
    const log = readFileSync(`${paths.database}-wal`);
    const bytes = readFileSync(paths.database);
    await stopServing();
    for (const [, damage] of DAMAGES) {
      writeFileSync(paths.database, bytes);
      writeFileSync(`${paths.database}-wal`, log);
      damage(paths.database);
      // The log may hold the very end that is missing.
      if (readFileSync(paths.database).length === bytes.length - 9) continue;
      await refusal();
      expect(readFileSync(`${paths.database}-wal`).equals(log)).toBe(true);
    }
  });

  test('is not pointed at a backup that is damaged too', async () => {
    const [older, newest] = await usedFolder({ backups: 2 });
    for (const file of [paths.database, newest]) DAMAGES[2][1](file);
    expect(await refusal()).toContain(older);
  });
});

test('a database that has gone is not replaced by an empty one while there are backups', async () => {
  const [backup] = await usedFolder();
  rmSync(paths.database);
  await expect(serveDataFolder(paths.folder)).rejects.toThrow(backup);
  expect(existsSync(paths.database)).toBe(false);
});

test('a first start that was cut short is simply done again', async () => {
  mkdirSync(paths.folder);
  writeFileSync(paths.database, '');
  await serveDataFolder(paths.folder);
  expect(await db().gm.count()).toBe(0);
  expect(await listBackups()).toEqual([]);
});

test('what a crash left only in the log is there at the next start', async () => {
  await serveDataFolder(paths.folder);
  await hostedCampaign();
  const crashed = path.join(paths.scratch, 'crashed');
  cpSync(paths.folder, crashed, { recursive: true });
  await stopServing();
  await serveDataFolder(crashed);
  expect(await db().campaign.count()).toBe(1);
});

test('a second server on the folder is refused until the first has stopped', async () => {
  await serveDataFolder(paths.folder);
  await expect(serveDataFolder(paths.folder)).rejects.toThrow('Another Tablewright is using');
  await stopServing();
  await serveDataFolder(paths.folder);
});

describe('an upgrade', () => {
  async function hasLaterTable(file) {
    const statements = [["SELECT 1 FROM sqlite_master WHERE name = 'Later'"]];
    return (await runApart({ file, statements }))[0].length > 0;
  }

  test('is backed up first, and the older release then names that backup', async () => {
    await usedFolder({ backups: 0 });
    await serveDataFolder(paths.folder, NEXT_RELEASE);
    await backUpNow();
    await stopServing();
    const [later, before] = await listBackups();
    expect([later.reason, before.reason]).toEqual(['manual', 'upgrade']);
    expect(await hasLaterTable(backupFile(before.name))).toBe(false);
    expect(await hasLaterTable(paths.database)).toBe(true);

    const line = await refusal();
    expect(line).toContain('newer Tablewright');
    expect(line).toContain(before.name);
  });

  test('that fails at every start makes one backup', async () => {
    await usedFolder({ backups: 0 });
    const broken = [...SHIPPED, { name: 'zz_broken', sql: 'DROP TABLE Nothing_' }];
    for (let start = 0; start < 2; start++)
      expect(await refusal(broken)).toContain('no such table');
    expect(await listBackups()).toHaveLength(1);
  });

  test('does not go ahead if it cannot be backed up', async () => {
    await usedFolder({ backups: 0 });
    writeFileSync(paths.backups, 'in the way');
    expect(await refusal(NEXT_RELEASE)).toMatch(/^Cannot back up .* before updating it/);
  });
});
