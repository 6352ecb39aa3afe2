import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { assetPath } from '../package-root';

export type Dialect = 'sqlite' | 'postgres';

export interface Migration {
  name: string;
  sql: string;
}

/** A row of Prisma's own table of migrations, which we keep so that its tools know the database. */
export interface AppliedMigration {
  migration_name: string;
  checksum: string;
}

export const READ_APPLIED = 'SELECT migration_name, checksum FROM _prisma_migrations';

export function shippedMigrations(dialect: Dialect): Migration[] {
  const folder = assetPath('prisma', dialect, 'migrations');
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(path.join(folder, name, 'migration.sql'), 'utf8') }));
}

export function checksum(migration: Migration): string {
  return createHash('sha256').update(migration.sql).digest('hex');
}

/** It throws a reason, in lower case, if the database is not one that these migrations made. */
export function notYetApplied(applied: AppliedMigration[], migrations: Migration[]): Migration[] {
  for (const row of applied) {
    const known = migrations.find((migration) => migration.name === row.migration_name);
    if (!known) throw new Error('it was saved by a newer Tablewright, so update this one');
    if (checksum(known) !== row.checksum) {
      throw new Error(`it was made with a different copy of the migration ${known.name}`);
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.migration_name === name));
}
