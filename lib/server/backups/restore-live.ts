import type { LastRestore } from '@/lib/formats/backups';
import { chooseDatabase, closeDatabase } from '../database/database';
import { connectToSqlite } from '../database/sqlite/connect';
import { databaseFile } from '../environment';
import { RequestError } from '../http/request-error';
import { campaignsListenedTo, deliver } from '../live/bus';
import { forgetCaches } from '../one-per-process';
import { withGateShut } from './gate';
import { inTurn } from './keeper';
import { setLastRestore } from './last-restore';
import { letGoOfClosedFiles } from './let-go';
import { restore } from './restore';
import type { Source } from './sources';
import { isSwapUnfinished } from './swap';

function tellEveryone(): void {
  // A tab that hears this asks for its campaign, and is told to reload.
  for (const id of campaignsListenedTo('gm')) deliver('gm', id, { type: 'campaign' });
  // A screen whose stream ends connects again, and then takes a view of any sequence.
  for (const id of campaignsListenedTo('screen')) deliver('screen', id, { type: 'revoked' });
}

async function close(): Promise<void> {
  // A page is rendered outside the gate, and must not open the file again.
  chooseDatabase(() => {
    throw new RequestError(503, 'A backup is being restored.');
  });
  await closeDatabase();
  await letGoOfClosedFiles();
}

async function thenCarryOn(work: () => Promise<LastRestore>): Promise<LastRestore> {
  try {
    const record = await work();
    forgetCaches();
    setLastRestore(record);
    tellEveryone();
    return record;
  } finally {
    // Whatever was played on a database that the next start replaces would be lost.
    if (!isSwapUnfinished()) chooseDatabase(() => connectToSqlite(databaseFile()));
  }
}

/** Restores under the running server. `request` is the one that asks for it. */
export function restoreLive(request: Request, source: Source): Promise<LastRestore> {
  return restore(source, {
    whileStill: (work) => withGateShut(request, () => inTurn(() => thenCarryOn(work))),
    close,
  });
}
