import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { checkAtStart } from './backups/check-at-start';
import { reasonFor, sweepScratch } from './backups/disk';
import { startKeeping } from './backups/keeper';
import { readLastRestore } from './backups/last-restore';
import { holding, lockAgainstRestore, lockFolder, type Release } from './backups/locks';
import { restoreLive } from './backups/restore-live';
import { finishSwap, isSwapUnfinished } from './backups/swap';
import { takeBackup } from './backups/take-backup';
import { chooseDatabase } from './database/database';
import { shippedMigrations, type Migration } from './database/migrations';
import { connectToSqlite } from './database/sqlite/connect';
import { migrate } from './database/sqlite/migrate';
import { newToken } from './entropy';
import { configure, databaseFile } from './environment';
import { shared } from './one-per-process';
import { onShutdown } from './shutdown';

const REASONS: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EEXIST: 'it is a file',
  ENOTDIR: 'part of that path is a file',
  ENOENT: 'it cannot be created there',
};

export function resolveDataFolder(chosen: string | undefined): string {
  return path.resolve(chosen ?? envPaths('tablewright', { suffix: '' }).data);
}

function keepSecret(file: string): string {
  const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  if (kept) return kept;
  const secret = newToken() + newToken();
  writeFileSync(file, `${secret}\n`, { mode: 0o600 });
  return secret;
}

/** Node's recursive mkdir never returns on file systems that refuse new folders with ENOENT. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  const parent = path.dirname(folder);
  if (parent !== folder) makeFolder(parent);
  mkdirSync(folder, { mode: 0o700 });
}

function writingTo(dataFolder: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(
      `Cannot write to the data folder ${dataFolder}: ${REASONS[code] ?? message}. Choose another with --data.`,
      { cause },
    );
  }
}

/** Makes the folder if it is missing, and has this process use it. */
export function enterDataFolder(dataFolder: string): void {
  writingTo(dataFolder, () => {
    makeFolder(dataFolder);
    accessSync(dataFolder + path.sep, constants.W_OK);
  });
  configure({ dataFolder });
}

function secretFile(dataFolder: string): string {
  return path.join(dataFolder, 'login-secret');
}

/** Makes whatever is missing and brings the database up to date, with no check, lock or backup. */
export function openDataFolder(dataFolder: string, migrations?: Migration[]): void {
  enterDataFolder(dataFolder);
  migrate(databaseFile(), migrations);
  writingTo(dataFolder, () => configure({ loginSecret: keepSecret(secretFile(dataFolder)) }));
  chooseDatabase(() => connectToSqlite(databaseFile()));
}

async function backUpBeforeUpgrade(): Promise<void> {
  await takeBackup('upgrade').catch((cause: unknown) => {
    throw new Error(
      `Cannot back up ${databaseFile()} before updating it: ${reasonFor(cause)}. Nothing has been changed.`,
      { cause },
    );
  });
}

/** The caller has locked the folder. */
async function openWithCare(dataFolder: string, migrations: Migration[]): Promise<void> {
  await finishSwap();
  const { needsUpgrade } = await checkAtStart(migrations, secretFile(dataFolder));
  if (needsUpgrade) await backUpBeforeUpgrade();
  openDataFolder(dataFolder, migrations);
}

function heldLocks(): Release[] {
  return shared('folder-locks', () => []);
}

/** Takes the folder for this server alone, and keeps it backed up until the server stops. */
export async function serveDataFolder(
  dataFolder: string,
  migrations = shippedMigrations('sqlite'),
): Promise<void> {
  enterDataFolder(dataFolder);
  const release = lockFolder('Stop it first, or choose another folder with --data.');
  try {
    await openWithCare(dataFolder, migrations);
    await readLastRestore();
    await sweepScratch(dataFolder);
  } catch (error) {
    release();
    throw error;
  }
  // Held until the process ends, since requests go on writing after the shutdown hooks have run.
  heldLocks().push(release);
  onShutdown(startKeeping(restoreLive));
}

/** For a process that goes on after it has stopped serving. */
export function leaveDataFolder(): void {
  for (const release of heldLocks().splice(0)) release();
}

/** For a command that works on an existing folder, whether or not a server has it. */
export async function visitDataFolder<T>(
  dataFolder: string,
  work: (open: () => Promise<void>) => Promise<T>,
): Promise<T> {
  configure({ dataFolder });
  if (!existsSync(databaseFile()) && !isSwapUnfinished()) {
    throw new Error(`There is no Tablewright data in ${dataFolder}. Name its folder with --data.`);
  }
  enterDataFolder(dataFolder);
  const migrations = shippedMigrations('sqlite');

  async function open(): Promise<void> {
    const { needsUpgrade } = await checkAtStart(migrations, secretFile(dataFolder));
    if (!needsUpgrade) return openDataFolder(dataFolder);
    await holding(lockFolder('It is an older version, so stop it first.'), () =>
      openWithCare(dataFolder, migrations),
    );
  }

  return holding(lockAgainstRestore(), async () => {
    if (isSwapUnfinished()) await holding(lockFolder('Stop it first.'), finishSwap);
    return work(open);
  });
}
