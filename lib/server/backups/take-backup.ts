import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { chmod, copyFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Backup, BackupReason } from '@/lib/formats/backups';
import { now } from '../clock';
import { shippedMigrations } from '../database/migrations';
import { databaseFile } from '../environment';
import { codeOf, inScratch, requireRoom, sizeOf, syncFile, syncFolder } from './disk';
import { examine } from './examine';
import { outdated } from './retention';
import { runApart } from './run-apart';
import { backupFile, backupName, backupsFolder, eraseBackup, listBackups } from './shelf';

/** The database itself is at fault, so trying again cannot help. */
export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

async function requireRoomForCopy(): Promise<void> {
  const sizes = await Promise.all([databaseFile(), `${databaseFile()}-wal`].map(sizeOf));
  await requireRoom(backupsFolder(), (sizes[0] ?? 0) + (sizes[1] ?? 0));
}

async function hashOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** The same data always vacuums to the same bytes. */
async function findTwin(copy: string, reason: BackupReason): Promise<Backup | undefined> {
  if (reason !== 'daily' && reason !== 'upgrade') return undefined;
  const standIns = reason === 'daily' ? ['daily', 'session', 'manual'] : ['upgrade'];
  const last = (await listBackups()).find((backup) => standIns.includes(backup.reason));
  if (!last || last.bytes !== (await sizeOf(copy))) return undefined;
  return (await hashOf(backupFile(last.name))) === (await hashOf(copy)) ? last : undefined;
}

async function shelve(copy: string, at: number, reason: BackupReason): Promise<Backup> {
  const name = backupName(at, reason);
  const bytes = (await sizeOf(copy)) ?? 0;
  await syncFile(copy);
  await rename(copy, backupFile(name));
  await syncFolder(backupsFolder());
  return { name, at, reason, bytes };
}

/**
 * Copies the database as it stands at one moment, while others go on writing to it. A daily or an
 * upgrade's backup that would only repeat the last one gives that one instead.
 */
export async function takeBackup(reason: Exclude<BackupReason, 'damaged'>): Promise<Backup> {
  const backup = await inScratch(backupsFolder(), async (scratch) => {
    await requireRoomForCopy();
    const at = now();
    const copy = path.join(scratch, 'copy');
    await writeFile(copy, '', { mode: 0o600 });
    await runApart({ file: databaseFile(), statements: [['VACUUM INTO ?', copy]] });

    const { state } = await examine(copy, shippedMigrations('sqlite'), 'thorough');
    if (state !== 'sound' && state !== 'unknown') {
      throw Object.assign(new Error('the database is damaged'), { code: 'SQLITE_CORRUPT' });
    }
    return (await findTwin(copy, reason)) ?? shelve(copy, at, reason);
  });
  // Only now, so that a run of failures never thins the good copies out.
  for (const { name } of outdated(await listBackups(), now())) {
    await eraseBackup(name).catch(() => undefined);
  }
  return backup;
}

/** Keeps a damaged database byte for byte, with its log. This process must not have it open. */
export function keepDamaged(): Promise<Backup> {
  return inScratch(backupsFolder(), async (scratch) => {
    await requireRoomForCopy();
    const at = now();
    const copy = path.join(scratch, 'copy');
    if (await sizeOf(databaseFile())) await copyFile(databaseFile(), copy);
    else await writeFile(copy, '');
    await chmod(copy, 0o600);

    if (await sizeOf(`${databaseFile()}-wal`)) {
      const log = path.join(scratch, 'log');
      await copyFile(`${databaseFile()}-wal`, log);
      await chmod(log, 0o600);
      await syncFile(log);
      await rename(log, `${backupFile(backupName(at, 'damaged'))}-wal`);
    }
    return shelve(copy, at, 'damaged');
  });
}
