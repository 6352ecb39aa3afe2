// What the model has that some migrations do not make, found by replaying them in a scratch database.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Dialect, Migration } from '@/lib/server/database/migrations';
import { outliveErrors } from '@/lib/server/database/postgres/connect';
import { migratePostgres } from '@/lib/server/database/postgres/migrate';
import { migrate } from '@/lib/server/database/sqlite/migrate';
import { Cluster } from '../harness/cluster';
import { sqlToMatchModel } from './schema-diff.mjs';

/** The adapter cannot map the catalogue's types `"char"` and `name[]`, so they pass for text. */
const AS_TEXT: Record<number, number> = { 18: 25, 1003: 1009 };

async function inSqlite(migrations: Migration[]): Promise<string | null> {
  const scratch = mkdtempSync(path.join(tmpdir(), 'tablewright-drift-'));
  try {
    const file = path.join(scratch, 'scratch.db');
    migrate(file, migrations);
    return await sqlToMatchModel('sqlite', new PrismaLibSql({ url: pathToFileURL(file).href }));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function poolForCatalogue(connectionString: string): pg.Pool {
  const pool = outliveErrors(new pg.Pool({ connectionString }));
  const query = pool.query.bind(pool);
  async function relabelling(config: pg.QueryConfig): Promise<pg.QueryResult> {
    const result = await query(config);
    for (const field of result.fields) {
      field.dataTypeID = AS_TEXT[field.dataTypeID] ?? field.dataTypeID;
    }
    return result;
  }
  return Object.assign(pool, { query: relabelling });
}

async function inPostgres(migrations: Migration[]): Promise<string | null> {
  const cluster = await Cluster.create();
  try {
    const url = await cluster.newDatabase();
    await migratePostgres(url, migrations);
    const pool = poolForCatalogue(url);
    return await sqlToMatchModel('postgres', new PrismaPg(pool)).finally(() => pool.end());
  } finally {
    await cluster.dispose();
  }
}

/** Null if they make the whole model, and nothing else. */
export function missingAfter(dialect: Dialect, migrations: Migration[]): Promise<string | null> {
  return dialect === 'sqlite' ? inSqlite(migrations) : inPostgres(migrations);
}
