// Each lock is SQLite's own, on an empty side file, so it ends with the process however that ends.
import path from 'node:path';
import Database from 'libsql';
import { RequestError } from '../http/request-error';
import { codeOf } from './disk';
import { dataFolder } from './shelf';

/** It must be held on to: a lock that nothing refers to is collected, and ends. */
export type Release = () => void;

const ALONE = 'BEGIN EXCLUSIVE';
const AMONG_OTHERS = 'BEGIN; SELECT count(*) FROM sqlite_master';

function lock(name: string, how: string, refusal: string): Release {
  const file = path.join(dataFolder(), name);
  let database: Database.Database | undefined;
  try {
    database = new Database(file);
    // With no prepared statement to outlive it, closing takes effect at once.
    database.exec(`PRAGMA journal_mode = MEMORY; ${how}`);
  } catch (cause) {
    database?.close();
    if (codeOf(cause) === 'SQLITE_BUSY') throw new RequestError(409, refusal);
    throw new Error(`Cannot lock ${file}. If no Tablewright is running, delete that file.`, {
      cause,
    });
  }
  return () => void database.close();
}

/** For a server, or a command that no server may run beside. `advice` ends the refusal. */
export function lockFolder(advice: string): Release {
  return lock('server.lock', ALONE, `Another Tablewright is using ${dataFolder()}. ${advice}`);
}

/** For a command that may run beside a server, but not while the database is being replaced. */
export function lockAgainstRestore(): Release {
  return lock('restore.lock', AMONG_OTHERS, 'A backup is being restored. Try again in a moment.');
}

export function lockForRestore(): Release {
  const refusal = 'A tablewright command is using the data. Try again in a moment.';
  return lock('restore.lock', ALONE, refusal);
}

export async function holding<T>(release: Release, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } finally {
    release();
  }
}
