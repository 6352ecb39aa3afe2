import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { lockAgainstRestore, lockForRestore } from '@/lib/server/backups/locks';
import {
  campaignNamesIn,
  hostedCampaign,
  renameCampaigns,
  stopServing,
  useScratch,
} from '@/lib/server/backups/testing/folder';
import { serveDataFolder } from '@/lib/server/data-folder';
import { main } from './main';

vi.setConfig({ testTimeout: 60_000 });
const paths = useScratch();
process.stdout.setMaxListeners(0);

async function tablewright(...args) {
  const spies = ['log', 'error'].map((name) =>
    vi.spyOn(console, name).mockImplementation(() => {}),
  );
  await main([...args, '--data', paths.folder]);
  const [out, errors] = spies.map((spy) => spy.mock.calls.flatMap(([text]) => text.split('\n')));
  const status = process.exitCode ?? 0;
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return { status, out, errors };
}

function refusal(words) {
  return { status: 2, out: [], errors: [expect.stringContaining(words)] };
}

async function backUpWhileServing() {
  await serveDataFolder(paths.folder);
  const { gm } = await hostedCampaign();
  const result = await tablewright('backup');
  expect(result).toEqual({ status: 0, out: [expect.stringMatching(/-manual\.db$/)], errors: [] });
  await renameCampaigns('Since');
  return { file: result.out[0], gm };
}

test('beside a server, backup and reset-password work, and restore is refused', async () => {
  const { file, gm } = await backUpWhileServing();
  expect(await campaignNamesIn(file)).toEqual(['Saltmarsh']);
  expect(await tablewright('restore', file)).toEqual(refusal('Restore from its Backups page'));
  expect(await tablewright('reset-password', gm.name)).toMatchObject({ status: 0 });
  expect(await campaignNamesIn(paths.database)).toEqual(['Since']);
});

test('restore takes a name from the backups folder, and says what it kept', async () => {
  const { file } = await backUpWhileServing();
  await stopServing();
  const { status, out } = await tablewright('restore', path.basename(file));
  expect(status).toBe(0);
  expect(await campaignNamesIn(paths.database)).toEqual(['Saltmarsh']);
  expect(await campaignNamesIn(out[1].split(' kept as ')[1])).toEqual(['Since']);
  expect(out[2]).toContain('Passwords and player links stay as they are now');
});

test('restore fills a folder that does not exist yet', async () => {
  const { file } = await backUpWhileServing();
  await stopServing();
  paths.folder = path.join(paths.scratch, 'new', 'computer');
  const { out } = await tablewright('restore', file);
  expect(out[1]).toContain('as they were in the backup');
  await serveDataFolder(paths.folder);
  expect(await campaignNamesIn(path.join(paths.folder, 'tablewright.db'))).toEqual(['Saltmarsh']);
});

test('a restore and another command never overlap', async () => {
  const { file } = await backUpWhileServing();
  await stopServing();
  let release = lockForRestore();
  expect(await tablewright('backup')).toEqual(refusal('A backup is being restored'));
  release();
  release = lockAgainstRestore();
  expect(await tablewright('restore', file)).toEqual(refusal('command is using the data'));
  release();
});

test('a damaged database is not passed off as a backup', async () => {
  const { file } = await backUpWhileServing();
  await stopServing();
  writeFileSync(paths.database, 'Dear diary. '.repeat(500));
  expect(await tablewright('backup')).toEqual(refusal('the database is damaged'));
  expect(await tablewright('restore', paths.database)).toEqual(refusal('the database itself'));
  expect(readdirSync(paths.backups)).toEqual([path.basename(file)]);
});

test.each([
  [['backup'], 'There is no Tablewright data in'],
  [['restore'], "Missing required argument 'file'"],
  [['restore', 'nowhere.db'], 'There is no file nowhere.db'],
  [['restore', '.'], 'is not a file'],
])('%j is refused, and makes no folder', async (args, words) => {
  expect(await tablewright(...args)).toEqual(refusal(words));
  expect(existsSync(paths.folder)).toBe(false);
});

test.each([[['backup']], [['restore', 'any.db']]])('%j points to pg_dump', async (args) => {
  vi.stubEnv('DATABASE_URL', 'postgresql://127.0.0.1:1/unused');
  expect(await tablewright(...args)).toEqual(refusal('pg_dump'));
  expect(existsSync(paths.folder)).toBe(false);
});
