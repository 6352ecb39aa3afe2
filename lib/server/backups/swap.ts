// A database is several files, which no one rename can replace. So the new one is first put beside
// them, and from that moment the restore has happened: whoever next opens the folder finishes it.
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { databaseFile } from '../environment';
import { syncFile, syncFolder } from './disk';
import { dataFolder } from './shelf';

function waitingFile(): string {
  return `${databaseFile()}.restoring`;
}

export function isSwapUnfinished(): boolean {
  return existsSync(waitingFile());
}

export async function beginSwap(replacement: string): Promise<void> {
  await syncFile(replacement);
  await rename(replacement, waitingFile());
  await syncFolder(dataFolder());
}

/** Nobody may have the database open. */
export async function finishSwap(): Promise<void> {
  if (!isSwapUnfinished()) return;
  // SQLite would replay the old database's log onto the new one.
  for (const ending of ['-wal', '-shm', '-journal']) {
    await rm(databaseFile() + ending, { force: true });
  }
  await syncFolder(dataFolder());
  await rename(waitingFile(), databaseFile());
  await syncFolder(dataFolder());
}
