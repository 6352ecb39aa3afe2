import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { closeDatabase } from '../database/database';
import { migrate } from '../database/migrate';
import { newToken } from '../entropy';
import { configure, databaseFile } from '../environment';

/** Call at the top of a test file to give it a fresh, migrated database. */
export function useTestDatabase() {
  let dataFolder: string;

  beforeAll(() => {
    dataFolder = mkdtempSync(path.join(tmpdir(), 'tablewright-test-'));
    configure({ dataFolder, loginSecret: newToken() });
    migrate(databaseFile());
  });

  afterAll(async () => {
    await closeDatabase();
    rmSync(dataFolder, { recursive: true, force: true });
  });
}
