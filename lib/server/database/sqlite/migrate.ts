import { randomUUID } from 'node:crypto';
import Database from 'libsql';
import {
  checksum,
  notYetApplied,
  READ_APPLIED,
  shippedMigrations,
  type AppliedMigration,
  type Migration,
} from '../migrations';

const CREATE_RECORD = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id TEXT PRIMARY KEY NOT NULL,
    checksum TEXT NOT NULL,
    finished_at DATETIME,
    migration_name TEXT NOT NULL,
    logs TEXT,
    rolled_back_at DATETIME,
    started_at DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

const ADD_TO_RECORD = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES (?, ?, ?, CURRENT_TIMESTAMP, 1)`;

function applyAll(database: Database.Database, migrations: Migration[]): string[] {
  // Prisma changes a table by dropping and remaking it, which would cascade to its child rows.
  // SQLite ignores this pragma inside a transaction, so it comes first.
  database.exec('PRAGMA busy_timeout = 5000; PRAGMA foreign_keys = OFF');
  database.exec('BEGIN IMMEDIATE');
  database.exec(CREATE_RECORD);

  const applied = database.prepare(READ_APPLIED).all() as AppliedMigration[];
  const pending = notYetApplied(applied, migrations);
  for (const migration of pending) {
    database.exec(migration.sql);
    database.prepare(ADD_TO_RECORD).run(randomUUID(), checksum(migration), migration.name);
  }
  if (pending.length > 0 && database.prepare('PRAGMA foreign_key_check').all().length > 0) {
    throw new Error('updating it would leave rows without their parents');
  }
  database.exec('COMMIT');
  return pending.map((migration) => migration.name);
}

/** Brings a database up to date, or leaves it untouched. Returns the names that it applied. */
export function migrate(
  file: string,
  migrations: Migration[] = shippedMigrations('sqlite'),
): string[] {
  let database: Database.Database | undefined;
  try {
    database = new Database(file);
    return applyAll(database, migrations);
  } catch (cause) {
    if (database?.inTransaction) database.exec('ROLLBACK');
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Cannot open the database ${file}: ${reason}. It has not been changed.`, {
      cause,
    });
  } finally {
    database?.close();
  }
}
