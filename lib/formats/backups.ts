/** What the server tells the Backups page, and how a tab says which data it was opened on. */

export const BACKUP_REASONS = [
  'manual',
  'session',
  'daily',
  'upgrade',
  'restore',
  'deletion',
  'damaged',
] as const;

export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  /** The file's name, which also gives the time and the reason. */
  name: string;
  at: number;
  reason: BackupReason;
  bytes: number;
}

export interface BackupContents {
  gmNames: string[];
  /** The last played comes first. */
  campaigns: { name: string; sessionCount: number; playedAt: number | null }[];
}

export interface ListedBackup extends Backup {
  /** Null if the file cannot be read. */
  contents: BackupContents | null;
}

export interface BackupFailure {
  at: number;
  message: string;
}

export interface LastRestore {
  id: string;
  at: number;
  /** The backup that holds what was replaced. Null if there was nothing. */
  savedAs: string | null;
  /** False if today's passwords and player links could not be read, and so went back too. */
  keptAccess: boolean;
}

export interface BackupList {
  folder: string;
  /** Newest first. */
  backups: ListedBackup[];
  /** Of the last automatic backup, until some backup has been made since. */
  failure: BackupFailure | null;
  lastRestore: LastRestore | null;
}

export type BackupAccess = 'allowed' | 'notFirstGm' | 'postgres';

export const MAX_UPLOAD_BYTES = 4_000_000_000;

/** Names the last restore that a tab knew of when it loaded. */
export const RESTORE_HEADER = 'tablewright-restore';
export const NEVER_RESTORED = 'none';
/** The status that answers a tab from before the last restore. */
export const RESTORED_SINCE = 412;

export const USE_PG_DUMP =
  'This Tablewright keeps its data in PostgreSQL. Back it up with pg_dump, and restore it with pg_restore.';

export function sizeInWords(bytes: number): string {
  if (bytes >= 999_950_000) return `${Number((bytes / 1e9).toFixed(1))} GB`;
  if (bytes >= 999_500) return `${Number((bytes / 1e6).toFixed(1))} MB`;
  return `${Math.ceil(bytes / 1000)} kB`;
}

export const UPLOAD_TOO_LARGE = `An uploaded backup can be at most ${sizeInWords(MAX_UPLOAD_BYTES)}. Restore a larger one with "tablewright restore FILE".`;

export const ACCESS_KEPT =
  'Passwords and player links stay as they are now. Whatever exists only in the backup keeps its old password or link.';
export const ACCESS_WENT_BACK =
  'Passwords and player links are as they were in the backup. Change or revoke again any that you have changed since.';
