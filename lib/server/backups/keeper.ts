// The backups that a running server makes.
import type { Backup, BackupFailure, LastRestore } from '@/lib/formats/backups';
import { hasAnyGm } from '../accounts/invites';
import { now } from '../clock';
import { RequestError } from '../http/request-error';
import { logNotice } from '../log';
import { shared } from '../one-per-process';
import { reasonFor } from './disk';
import { listBackups } from './shelf';
import type { Source } from './sources';
import { takeBackup } from './take-backup';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** Short of a day, so that a GM who sits down at about the same hour gets one each time. */
const DUE_AFTER_MS = 20 * HOUR_MS;

type Automatic = 'daily' | 'session';
type Restorer = (request: Request, source: Source) => Promise<LastRestore>;

interface Keeper {
  /** The launcher's, so that Next's bundles need no database library of their own. */
  restore: Restorer;
  tail: Promise<unknown>;
  waiting: Set<Automatic>;
  failure: (BackupFailure & { reason: Automatic }) | null;
  /** When the data was last found to be safe in some backup. */
  safeAt: number;
}

/** Empty unless this process serves a data folder. */
function post(): { keeper?: Keeper } {
  return shared('backup-keeper', () => ({}));
}

function keeper(): Keeper {
  const { keeper: onDuty } = post();
  if (!onDuty) throw new RequestError(503, 'This server is not keeping backups just now.');
  return onDuty;
}

export function restoreNow(request: Request, source: Source): Promise<LastRestore> {
  return keeper().restore(request, source);
}

export function lastFailure(): BackupFailure | null {
  const failure = post().keeper?.failure;
  return failure ? { at: failure.at, message: failure.message } : null;
}

/** One backup or restore at a time. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = keeper().tail.then(work);
  keeper().tail = done.catch(() => undefined);
  return done;
}

async function backUp(reason: Automatic | 'manual'): Promise<Backup> {
  const backup = await takeBackup(reason);
  Object.assign(keeper(), { failure: null, safeAt: now() });
  return backup;
}

export function backUpNow(): Promise<Backup> {
  return inTurn(() => backUp('manual')).catch((error: unknown) => {
    throw new RequestError(507, `The backup was not made: ${reasonFor(error)}.`);
  });
}

async function isDailyDue(): Promise<boolean> {
  const routine = (await listBackups()).filter(({ reason }) => /daily|session/.test(reason));
  const times = [keeper().safeAt, ...routine.map(({ at }) => at)];
  const isFresh = times.some((at) => at <= now() && now() - at < DUE_AFTER_MS);
  return !isFresh && hasAnyGm();
}

/** It never fails, and requests that pile up behind a backup share the next one. */
async function backUpQuietly(reason: Automatic): Promise<void> {
  const { keeper: onDuty } = post();
  if (!onDuty || onDuty.waiting.has(reason)) return;
  onDuty.waiting.add(reason);
  await inTurn(async () => {
    onDuty.waiting.delete(reason);
    if (reason === 'session' || (await isDailyDue())) await backUp(reason);
  }).catch((error: unknown) => {
    onDuty.failure = { at: now(), reason, message: reasonFor(error) };
    logNotice(`The automatic backup failed: ${reasonFor(error)}. It is tried again hourly.`);
  });
}

export function backUpAfterSession(): void {
  void backUpQuietly('session');
}

/** It never fails, since deleting a campaign is how a GM makes room on a full disk. */
export async function backUpBeforeDeletion(): Promise<void> {
  if (!post().keeper) return;
  await inTurn(() => takeBackup('deletion')).catch((error: unknown) => {
    logNotice(`The backup before a campaign was deleted failed: ${reasonFor(error)}.`);
  });
}

/** Makes the daily backup if it is due, or the one that last failed. */
export function backUpIfDue(): Promise<void> {
  return backUpQuietly(post().keeper?.failure?.reason ?? 'daily');
}

/** Returns the function that stops, which waits for whatever is under way. */
export function startKeeping(restore: Restorer): () => Promise<void> {
  const onDuty: Keeper = {
    restore,
    tail: Promise.resolve(),
    waiting: new Set(),
    failure: null,
    safeAt: 0,
  };
  post().keeper = onDuty;
  // The first look waits until the start is over.
  const timers = [setTimeout(backUpIfDue, MINUTE_MS), setInterval(backUpIfDue, HOUR_MS)];
  for (const timer of timers) timer.unref();

  return async () => {
    for (const timer of timers) clearTimeout(timer);
    let tail;
    while (tail !== onDuty.tail) await (tail = onDuty.tail);
    post().keeper = undefined;
  };
}
