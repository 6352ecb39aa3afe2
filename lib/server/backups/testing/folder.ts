import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';
import { leaveDataFolder } from '../../data-folder';
import { closeDatabase, db } from '../../database/database';
import { shippedMigrations } from '../../database/migrations';
import { forgetCaches } from '../../one-per-process';
import { runShutdownHooks } from '../../shutdown';
import { signedIn } from '../../testing';
import { readyCampaign } from '../../testing/campaign';
import { letGoOfClosedFiles } from '../let-go';
import { runApart } from '../run-apart';

export const SHIPPED = shippedMigrations('sqlite');
export const NEXT_RELEASE = [...SHIPPED, { name: 'zz_later', sql: 'CREATE TABLE Later (id TEXT)' }];

export const NIGHT = {
  kind: 'session',
  id: 'night',
  name: 'The mill',
  number: 2,
  oneSheetId: 'sheet',
  prepReadId: 'read',
};

export async function stopServing() {
  await runShutdownHooks();
  await closeDatabase();
  await letGoOfClosedFiles();
  leaveDataFolder();
  forgetCaches();
}

/** Gives each test a scratch folder, with the paths of a data folder inside it. */
export function useScratch() {
  const paths = { scratch: '', folder: '', database: '', backups: '' };
  beforeEach(() => {
    paths.scratch = mkdtempSync(path.join(tmpdir(), 'tablewright-test-'));
    // Each of these means something in a file: address.
    paths.folder = path.join(paths.scratch, "Ada's 100% #1 data");
    paths.database = path.join(paths.folder, 'tablewright.db');
    paths.backups = path.join(paths.folder, 'backups');
  });
  afterEach(async () => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    vi.useRealTimers();
    await stopServing();
    rmSync(paths.scratch, { recursive: true, force: true });
  });
  return paths;
}

/** A campaign that is ready to play, whose GM set the server up. */
export async function hostedCampaign() {
  const tab = await readyCampaign();
  const gm = await db().gm.update({ where: { id: tab.gm.id }, data: { canInvite: true } });
  return { tab, gm: await signedIn(gm) };
}

export async function renameCampaigns(name: string) {
  await db().campaign.updateMany({ data: { name } });
}

export async function campaignNamesIn(file: string) {
  const [rows] = await runApart({ file, statements: [['SELECT name FROM Campaign']] });
  return rows.map(({ name }) => name);
}

export function leftovers(...folders: string[]) {
  return folders.flatMap((folder) => readdirSync(folder)).filter((name) => name.startsWith('.'));
}

function zeroMiddle(file: string) {
  const bytes = readFileSync(file);
  const middle = Math.floor(bytes.length / 8192) * 4096;
  writeFileSync(file, bytes.fill(0, middle, middle + 8192));
}

export const DAMAGES: [string, (file: string) => void, string][] = [
  ['cut in half', (file) => truncateSync(file, readFileSync(file).length / 2), 'it is damaged'],
  [
    'short of its end',
    (file) => truncateSync(file, readFileSync(file).length - 9),
    'it is damaged',
  ],
  ['with zeroed pages', zeroMiddle, 'it is damaged'],
  ['of zero bytes', (file) => truncateSync(file, 0), 'it is empty'],
  ['of text', (file) => writeFileSync(file, 'Dear diary. '.repeat(500)), 'it is not a database'],
];
