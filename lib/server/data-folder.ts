import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { chooseDatabase } from './database/database';
import { connectToSqlite } from './database/sqlite/connect';
import { migrate } from './database/sqlite/migrate';
import { newToken } from './entropy';
import { configure, databaseFile } from './environment';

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

/** Makes the folder and its secret if they are missing, and brings its database up to date. */
export function openDataFolder(dataFolder: string): void {
  try {
    makeFolder(dataFolder);
    accessSync(dataFolder + path.sep, constants.W_OK);
    configure({ dataFolder, loginSecret: keepSecret(path.join(dataFolder, 'login-secret')) });
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(
      `Cannot write to the data folder ${dataFolder}: ${REASONS[code] ?? message}. Choose another with --data.`,
      { cause },
    );
  }
  migrate(databaseFile());
  chooseDatabase(() => connectToSqlite(databaseFile()));
}
