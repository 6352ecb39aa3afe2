import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, open, readdir, rm, stat, statfs } from 'node:fs/promises';
import path from 'node:path';
import { sizeInWords } from '@/lib/formats/backups';
import { now } from '../clock';

/** A copy never takes the last of the disk, which play needs more. */
const SPARE_BYTES = 20_000_000;

const SCRATCH = /^\.unfinished-(\d+)-/;
const LONGEST_WORK_MS = 24 * 60 * 60 * 1000;

const REASONS: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  SQLITE_FULL: 'the disk is full',
  EEXIST: 'a file stands where a folder should be',
  ENOTDIR: 'a file stands where a folder should be',
};

export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | null)?.code ?? '');
}

/** In lower case, to follow a colon. */
export function reasonFor(error: unknown): string {
  return REASONS[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

/** Undefined if there is no such file. */
export async function sizeOf(file: string): Promise<number | undefined> {
  try {
    return (await stat(file)).size;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
    throw error;
  }
}

export async function requireRoom(folder: string, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  const [free, needed] = [bavail * bsize, bytes + SPARE_BYTES];
  if (free >= needed) return;
  throw new Error(`the disk has ${sizeInWords(free)} free, and it needs ${sizeInWords(needed)}`);
}

export async function syncFile(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Makes a rename outlast a power cut. Windows and some network disks cannot sync a folder. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Erases what a crash left. Age counts too, since a process id may have been given out again. */
export async function sweepScratch(parent: string): Promise<void> {
  for (const name of await namesIn(parent)) {
    const owner = SCRATCH.exec(name)?.[1];
    if (!owner) continue;
    const folder = path.join(parent, name);
    const changedAt = (await stat(folder).catch(() => undefined))?.mtimeMs ?? 0;
    if (isRunning(Number(owner)) && now() - changedAt < LONGEST_WORK_MS) continue;
    await rm(folder, { recursive: true, force: true });
  }
}

/** Lends a private folder inside `parent`, from which a finished file is one rename away. */
export async function inScratch<T>(
  parent: string,
  work: (scratch: string) => Promise<T>,
): Promise<T> {
  if (!existsSync(parent)) await mkdir(parent, { mode: 0o700 });
  await sweepScratch(parent);
  const scratch = await mkdtemp(path.join(parent, `.unfinished-${process.pid}-`));
  try {
    return await work(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
