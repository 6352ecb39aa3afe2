import path from 'node:path';
import type { Backup, LastRestore } from '@/lib/formats/backups';
import { now } from '../clock';
import { shippedMigrations, type Migration } from '../database/migrations';
import { newId } from '../entropy';
import { databaseFile } from '../environment';
import { isRequestError, RequestError } from '../http/request-error';
import { inScratch, reasonFor, sizeOf } from './disk';
import { examine } from './examine';
import { readAccess } from './keep-access';
import { recordRestore } from './last-restore';
import { holding, lockForRestore } from './locks';
import { prepareReplacement } from './replacement';
import { runApart } from './run-apart';
import { dataFolder } from './shelf';
import type { Source } from './sources';
import { beginSwap, finishSwap, isSwapUnfinished } from './swap';
import { isDamage, keepDamaged, takeBackup } from './take-backup';

/** Whoever has the database open. */
export interface Occupant {
  /** Runs the work while nothing is being written. */
  whileStill(work: () => Promise<LastRestore>): Promise<LastRestore>;
  /** Closes the database until that work has ended. */
  close(): Promise<void>;
}

const NOBODY: Occupant = { whileStill: (work) => work(), close: async () => undefined };

async function saveCurrent(occupant: Occupant, migrations: Migration[]): Promise<Backup | null> {
  const file = databaseFile();
  if (!(await sizeOf(file)) && !(await sizeOf(`${file}-wal`))) return null;
  const { state } = await examine(file, migrations, 'quick');
  try {
    if (state === 'sound' || state === 'unknown') return await takeBackup('restore');
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  await occupant.close();
  return keepDamaged();
}

async function replaceWith(
  copy: string,
  occupant: Occupant,
  migrations: Migration[],
): Promise<LastRestore> {
  await finishSwap();
  const saved = await saveCurrent(occupant, migrations);
  const access = await readAccess();
  const record = {
    id: newId(),
    at: now(),
    savedAs: saved?.name ?? null,
    keptAccess: access.isWhole,
  };
  await runApart({
    file: copy,
    writes: true,
    statements: [['BEGIN'], ...access.statements, recordRestore(record), ['COMMIT']],
  });
  await occupant.close();
  await beginSwap(copy);
  await finishSwap();
  return record;
}

/** Replaces all of the data or none, once the file has been checked and the present data saved. */
export async function restore(
  source: Source,
  occupant = NOBODY,
  migrations = shippedMigrations('sqlite'),
): Promise<LastRestore> {
  try {
    return await inScratch(dataFolder(), async (scratch) => {
      const copy = path.join(scratch, 'copy');
      await source(copy);
      await prepareReplacement(copy, migrations);
      return occupant.whileStill(() =>
        holding(lockForRestore(), () => replaceWith(copy, occupant, migrations)),
      );
    });
  } catch (error) {
    if (isRequestError(error)) throw error;
    const outcome = isSwapUnfinished()
      ? 'It will be finished when Tablewright next starts.'
      : 'Nothing has been changed.';
    throw new RequestError(507, `The restore stopped: ${reasonFor(error)}. ${outcome}`);
  }
}
