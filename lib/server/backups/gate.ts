// Keeps every request wholly before a restore or wholly after it.
import { setTimeout } from 'node:timers/promises';
import { RESTORE_HEADER, RESTORED_SINCE } from '@/lib/formats/backups';
import { RequestError } from '../http/request-error';
import { shared } from '../one-per-process';
import { lastRestoreId } from './last-restore';

const LOOK_EVERY_MS = 20;
const MOST_LOOKS = 750;

interface Gate {
  inside: Set<Request>;
  /** Set while the gate is shut, and settles when it opens. */
  opening?: Promise<unknown>;
}

function gate(): Gate {
  return shared('restore-gate', () => ({ inside: new Set() }));
}

/**
 * Revisions repeat after a restore, so they cannot show that a command or an edit was meant for the
 * data that has gone. A tab therefore names the last restore that it knew of.
 */
function refuseIfOutdated(request: Request): void {
  const known = request.headers.get(RESTORE_HEADER);
  if (known === null || known === lastRestoreId()) return;
  throw new RequestError(RESTORED_SINCE, 'A backup has been restored, so this page must reload.');
}

export async function throughGate<T>(request: Request, answer: () => Promise<T>): Promise<T> {
  while (gate().opening) await gate().opening;
  refuseIfOutdated(request);
  gate().inside.add(request);
  try {
    return await answer();
  } finally {
    gate().inside.delete(request);
  }
}

async function waitForOthers(own: Request): Promise<void> {
  for (let looks = 0; [...gate().inside].some((request) => request !== own); looks++) {
    if (looks === MOST_LOOKS) {
      throw new RequestError(409, 'An import or an upload is under way. Restore once it is done.');
    }
    await setTimeout(LOOK_EVERY_MS);
  }
}

/** Lets the requests under way finish, and has new ones wait until the work is done. */
export async function withGateShut<T>(own: Request, work: () => Promise<T>): Promise<T> {
  if (gate().opening) throw new RequestError(409, 'Another restore is under way.');
  const done = waitForOthers(own)
    .then(work)
    .finally(() => (gate().opening = undefined));
  gate().opening = done.catch(() => undefined);
  return done;
}
