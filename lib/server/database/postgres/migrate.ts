import { randomUUID } from 'node:crypto';
import pg from 'pg';
import {
  checksum,
  notYetApplied,
  READ_APPLIED,
  shippedMigrations,
  type AppliedMigration,
  type Migration,
} from '../migrations';
import { describeAddress } from './address';
import { clientSettings, outliveErrors } from './connect';

/** The number that Prisma's own tools lock while they migrate. */
const MIGRATION_LOCK = 72_707_369;

const CREATE_RECORD = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

const ADD_TO_RECORD = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

const SURVEY = `
  SELECT current_setting('server_encoding') AS encoding, current_schema() AS schema,
    (SELECT count(*)::int FROM pg_tables
      WHERE schemaname = 'public' AND tablename <> '_prisma_migrations') AS tables`;

interface Survey {
  encoding: string;
  schema: string | null;
  tables: number;
}

async function requireSuitable(client: pg.Client, isOurs: boolean): Promise<void> {
  const [survey] = (await client.query<Survey>(SURVEY)).rows;
  if (survey?.encoding !== 'UTF8') throw new Error('its encoding must be UTF8');
  // Prisma's queries name that schema, and the migrations go by the search path.
  if (survey.schema !== 'public') throw new Error('its search path must start with "public"');
  // A DATABASE_URL that was set for some other program is easily left in a shell.
  if (!isOurs && survey.tables > 0) {
    throw new Error("it holds another program's tables, and Tablewright needs an empty one");
  }
}

async function applyAll(client: pg.Client, migrations: Migration[]): Promise<string[]> {
  await client.query('BEGIN');
  // Processes that start together take turns, and the later ones find nothing left to do.
  await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
  await client.query(CREATE_RECORD);

  const applied = (await client.query<AppliedMigration>(READ_APPLIED)).rows;
  const isOurs = applied.some((row) => row.migration_name === migrations[0]?.name);
  await requireSuitable(client, isOurs);
  const pending = notYetApplied(applied, migrations);
  for (const migration of pending) {
    await client.query(migration.sql);
    await client.query(ADD_TO_RECORD, [randomUUID(), checksum(migration), migration.name]);
  }
  await client.query('COMMIT');
  return pending.map((migration) => migration.name);
}

/** A refused connection to a name with two addresses has no message of its own. */
function reasonOf(cause: unknown): string {
  const { code, message } = cause as NodeJS.ErrnoException;
  return code === 'ECONNREFUSED' ? 'nothing answers there' : message || String(code);
}

/** Brings a database up to date, or leaves it untouched. Returns the names that it applied. */
export async function migratePostgres(
  url: string,
  migrations: Migration[] = shippedMigrations('postgres'),
): Promise<string[]> {
  const name = describeAddress(url);
  const client = outliveErrors(new pg.Client(clientSettings(url)));
  try {
    await client.connect();
    return await applyAll(client, migrations);
  } catch (cause) {
    throw new Error(`Cannot open ${name}: ${reasonOf(cause)}. It has not been changed.`, { cause });
  } finally {
    // Leaving rolls back whatever is not committed.
    await client.end();
  }
}
