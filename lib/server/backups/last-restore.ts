// The record of a restore is written into the restored database, so the two arrive together.
import * as z from 'zod';
import { NEVER_RESTORED, type LastRestore } from '@/lib/formats/backups';
import { db } from '../database/database';
import { shared } from '../one-per-process';
import type { Statement } from './run-apart';

const NAME = 'last-restore';

const recordSchema = z.object({
  id: z.string(),
  at: z.number(),
  savedAs: z.string().nullable(),
  keptAccess: z.boolean(),
});

function known(): { restore: LastRestore | null } {
  return shared('last-restore', () => ({ restore: null }));
}

export function recordRestore(restore: LastRestore): Statement {
  const sql = 'INSERT OR REPLACE INTO ServerValue (name, value) VALUES (?, ?)';
  return [sql, NAME, JSON.stringify(restore)];
}

/** Read as the database is opened, so that no request pays a query for it. */
export async function readLastRestore(): Promise<void> {
  const row = await db().serverValue.findUnique({ where: { name: NAME } });
  setLastRestore(row && (recordSchema.safeParse(JSON.parse(row.value)).data ?? null));
}

export function setLastRestore(restore: LastRestore | null): void {
  known().restore = restore;
}

export function lastRestore(): LastRestore | null {
  return known().restore;
}

export function lastRestoreId(): string {
  return lastRestore()?.id ?? NEVER_RESTORED;
}
