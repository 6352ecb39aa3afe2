// What the Backups page may ask for.
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import {
  USE_PG_DUMP,
  type Backup,
  type BackupAccess,
  type BackupList,
} from '@/lib/formats/backups';
import { canInvite } from '../accounts/invites';
import { postgresPool } from '../database/database';
import { RequestError } from '../http/request-error';
import { lastFailure } from './keeper';
import { lastRestore } from './last-restore';
import { withContents } from './read-contents';
import { backupFile, backupsFolder, listBackups } from './shelf';

/** A backup holds every GM's campaigns and password hash. */
export async function backupAccess(gmId: string): Promise<BackupAccess> {
  if (!(await canInvite(gmId))) return 'notFirstGm';
  return postgresPool() ? 'postgres' : 'allowed';
}

export async function requireBackupAccess(gmId: string): Promise<void> {
  const access = await backupAccess(gmId);
  if (access === 'postgres') throw new RequestError(409, USE_PG_DUMP);
  if (access === 'allowed') return;
  throw new RequestError(
    403,
    'Only the GM who set this server up can reach its backups. To keep a copy of your own campaign, export it from its settings.',
  );
}

export async function describeBackups(): Promise<BackupList> {
  return {
    folder: backupsFolder(),
    backups: await withContents(await listBackups()),
    failure: lastFailure(),
    lastRestore: lastRestore(),
  };
}

/** Only a name from the folder's own list ever becomes a path. */
export async function requireBackup(name: string | undefined): Promise<Backup> {
  const backup = (await listBackups()).find((listed) => listed.name === name);
  if (!backup) throw new RequestError(404, 'There is no such backup.');
  return backup;
}

export async function downloadBackup({ name, bytes }: Backup, request: Request): Promise<Response> {
  const headers = {
    'Content-Type': 'application/vnd.sqlite3',
    'Content-Length': String(bytes),
    'Content-Disposition': `attachment; filename="tablewright-${name}"`,
  };
  if (request.method === 'HEAD') return new Response(null, { headers });
  const stream = (await open(backupFile(name))).createReadStream();
  return new Response(Readable.toWeb(stream) as ReadableStream, { headers });
}
