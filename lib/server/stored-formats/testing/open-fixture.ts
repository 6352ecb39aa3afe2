import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Database from 'libsql';
import pg from 'pg';
import { afterAll, beforeAll, vi } from 'vitest';
import { newDatabase } from '@/scripts/harness/cluster';
import { openDataFolder } from '../../data-folder';
import { closeDatabase, db } from '../../database/database';
import { shippedMigrations } from '../../database/migrations';
import { migratePostgres } from '../../database/postgres/migrate';
import { openPostgres } from '../../database/postgres/open';
import { forgetCaches } from '../../one-per-process';
import { Tab } from '../../testing/campaign';
import { TEST_POSTGRES } from '../../testing/database';
import { signedIn } from '../../testing/gm';
import type { Fixture } from './fixture-folder';

const TABLES = `SELECT name FROM sqlite_master WHERE type = 'table' AND name <> '_prisma_migrations'`;

/** Each table's rows, as the file holds them. */
function rowsIn(file: string): Record<string, Record<string, unknown>[]> {
  const database = new Database(file);
  try {
    const names = database.prepare(TABLES).pluck().all();
    return Object.fromEntries(
      names.map((name) => [name, database.prepare(`SELECT * FROM "${name}"`).all()]),
    );
  } finally {
    database.close();
  }
}

/** Both databases are made from one model, so a release's rows are the same in either. */
async function asPostgresLeftIt(fixture: Fixture, file: string) {
  const url = await newDatabase(TEST_POSTGRES);
  const released = shippedMigrations('postgres').filter(
    ({ name }) => name in fixture.facts.migrations.postgres,
  );
  await migratePostgres(url, released);
  const client = new pg.Client(url);
  await client.connect();
  try {
    // With foreign keys off, the tables can be filled in any order.
    await client.query('SET session_replication_role = replica; BEGIN');
    for (const [table, rows] of Object.entries(rowsIn(file))) {
      for (const row of rows) {
        const columns = Object.keys(row).map((column) => `"${column}"`);
        const places = columns.map((_, index) => `$${index + 1}`);
        const values = Object.values(row).map((value) =>
          value instanceof ArrayBuffer ? Buffer.from(value) : value,
        );
        await client.query(`INSERT INTO "${table}" (${columns}) VALUES (${places})`, values);
      }
    }
    await client.query('COMMIT');
  } finally {
    await client.end();
  }
  return url;
}

/** Starts on a copy of a fixture's data, a minute after it was made. `file` is SQLite's copy. */
export function useFixture(fixture: Fixture) {
  const copy = { folder: '', file: '' };

  beforeAll(async () => {
    copy.folder = mkdtempSync(path.join(tmpdir(), 'tablewright-test-'));
    copy.file = path.join(copy.folder, 'tablewright.db');
    writeFileSync(copy.file, fixture.read('tablewright.db.gz'));
    const now = Date.parse(fixture.facts.madeAt) + 60_000;
    vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true });
    if (TEST_POSTGRES) await openPostgres(await asPostgresLeftIt(fixture, copy.file));
    else await openDataFolder(copy.folder);
  }, 120_000);

  afterAll(async () => {
    vi.useRealTimers();
    await closeDatabase();
    forgetCaches();
    rmSync(copy.folder, { recursive: true, force: true });
  });
  return copy;
}

/** Its owner's tab on a stored campaign. */
export async function tabOn(id: string) {
  const { owner } = await db().campaign.findUniqueOrThrow({
    where: { id },
    include: { owner: true },
  });
  return new Tab(await signedIn(owner), id).reload();
}
