import { existsSync } from 'node:fs';
import {
  notYetApplied,
  READ_APPLIED,
  type AppliedMigration,
  type Migration,
} from '../database/migrations';
import { codeOf, reasonFor, sizeOf } from './disk';
import { rowsOf, runEachApart, type Outcome, type Row } from './run-apart';

export type Finding =
  | { state: 'sound'; pending: Migration[] }
  /** Never written, or by a first start that was cut short. */
  | { state: 'blank'; problem: string }
  /** `unknown` is whole, but these migrations did not make it. A problem follows a colon. */
  | { state: 'missing' | 'damaged' | 'foreign' | 'unknown'; problem: string };

/** Both read every page. The thorough one also holds each index against its table. */
const CHECKS = { quick: 'PRAGMA quick_check(1)', thorough: 'PRAGMA integrity_check(1)' };

const OUR_TABLES = ['_prisma_migrations', 'Gm', 'Campaign', 'GameTable'];

const DAMAGED: Finding = { state: 'damaged', problem: 'it is damaged' };

function valuesOf(rows: Row[] = []): unknown[] {
  return rows.flatMap((row) => Object.values(row));
}

async function read(file: string, migrations: Migration[], check: string): Promise<Finding> {
  // A journal is a transaction that a crash cut short, and only a writer may roll it back.
  const writes = existsSync(`${file}-journal`);
  // Two jobs in one process, since the second may well fail and every launch waits for both.
  const [whole, migrated] = (await runEachApart([
    {
      file,
      writes,
      statements: [[check], ['PRAGMA page_size'], ['SELECT name FROM sqlite_master']],
    },
    { file, statements: [[READ_APPLIED]] },
  ])) as [Outcome, Outcome];
  const [verdict, pageSize, tables] = rowsOf(whole);
  if (valuesOf(verdict)[0] !== 'ok') return DAMAGED;

  // SQLite takes the missing end of a last page for zeros. A log may still hold that page.
  const isCutShort = ((await sizeOf(file)) ?? 0) % Number(valuesOf(pageSize)[0]) !== 0;
  if (isCutShort && !(await sizeOf(`${file}-wal`))) return DAMAGED;

  const names = valuesOf(tables);
  if (names.length === 0) return { state: 'blank', problem: 'it is empty' };
  if (!OUR_TABLES.every((name) => names.includes(name))) {
    return { state: 'foreign', problem: 'it is not a Tablewright database' };
  }

  const [applied] = rowsOf(migrated);
  try {
    const pending = notYetApplied(applied as unknown as AppliedMigration[], migrations);
    return { state: 'sound', pending };
  } catch (error) {
    return { state: 'unknown', problem: reasonFor(error) };
  }
}

/** Reads a database through, and changes nothing. It throws only if it cannot tell. */
export async function examine(
  file: string,
  migrations: Migration[],
  depth: keyof typeof CHECKS,
): Promise<Finding> {
  const bytes = await sizeOf(file);
  if (bytes === undefined) return { state: 'missing', problem: 'it is missing' };
  // SQLite would take this for a new database, and erase the log beside it.
  if (bytes === 0) return { state: 'blank', problem: 'it is empty' };
  try {
    return await read(file, migrations, CHECKS[depth]);
  } catch (error) {
    const code = codeOf(error);
    if (code.startsWith('SQLITE_CORRUPT')) return DAMAGED;
    if (code !== 'SQLITE_NOTADB') throw error;
    return { state: 'damaged', problem: 'it is not a database, or its start is damaged' };
  }
}
