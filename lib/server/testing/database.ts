import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { newDatabase } from '@/scripts/harness/cluster';
import { openDataFolder } from '../data-folder';
import { closeDatabase } from '../database/database';
import { openPostgres } from '../database/postgres/open';

/** The throwaway server that `npm run test:postgres` has started, if this is that run. */
export const TEST_POSTGRES = process.env.TABLEWRIGHT_TEST_POSTGRES;

/** Gives a test file a fresh data folder, whichever database the other tests are using. */
export function useSqliteDatabase() {
  let dataFolder: string;

  beforeAll(() => {
    dataFolder = mkdtempSync(path.join(tmpdir(), 'tablewright-test-'));
    openDataFolder(dataFolder);
  });

  afterAll(async () => {
    await closeDatabase();
    rmSync(dataFolder, { recursive: true, force: true });
  });
}

/** Call at the top of a test file to give it a fresh, migrated database. */
export function useTestDatabase() {
  if (!TEST_POSTGRES) return useSqliteDatabase();
  beforeAll(async () => openPostgres(await newDatabase(TEST_POSTGRES)));
  afterAll(closeDatabase);
}
