// The backups folder. A file's name is its only record, so there is no index to fall out of step.
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { BACKUP_REASONS, type Backup, type BackupReason } from '@/lib/formats/backups';
import { databaseFile } from '../environment';
import { namesIn, sizeOf } from './disk';

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z]+)\.db$/;

export function dataFolder(): string {
  return path.dirname(databaseFile());
}

export function backupsFolder(): string {
  return path.join(dataFolder(), 'backups');
}

export function backupFile(name: string): string {
  return path.join(backupsFolder(), name);
}

/** Windows allows no colon in a name. */
export function backupName(at: number, reason: BackupReason): string {
  return `${new Date(at).toISOString().replaceAll(':', '-')}-${reason}.db`;
}

async function readBackup(name: string): Promise<Backup[]> {
  const [, hour, minute, second, word] = NAME.exec(name) ?? [];
  const reason = BACKUP_REASONS.find((known) => known === word);
  const at = Date.parse(`${hour}:${minute}:${second}`);
  if (!reason || Number.isNaN(at)) return [];
  const bytes = await sizeOf(backupFile(name));
  return bytes === undefined ? [] : [{ name, at, reason, bytes }];
}

/** Newest first. A file under any other kind of name is not ours, and is left alone. */
export async function listBackups(): Promise<Backup[]> {
  const backups = await Promise.all((await namesIn(backupsFolder())).map(readBackup));
  return backups.flat().sort((one, other) => other.at - one.at);
}

/** A damaged copy may have its log beside it. */
export async function eraseBackup(name: string): Promise<void> {
  for (const ending of ['', '-wal', '-shm']) await rm(backupFile(name) + ending, { force: true });
}
