import path from 'node:path';
import Database from 'libsql';
import pg from 'pg';

/** Reads a server's database behind its back, so that no cache can answer for it. */
export interface StoredRows {
  /** `$1` in the query stands for the table's id. */
  select<Row>(sql: string, tableId: string): Promise<Row[]>;
  /** What the database's own checks find. */
  damage(): string[];
  close(): Promise<void>;
}

export function sqliteRows(dataFolder: string): StoredRows {
  const database = new Database(path.join(dataFolder, 'tablewright.db'));
  database.exec('PRAGMA busy_timeout = 5000; PRAGMA query_only = ON');
  const all = (sql: string, ...values: string[]): unknown[] => database.prepare(sql).all(values);
  return {
    select: async <Row>(sql: string, id: string) => all(sql.replace('$1', '?'), id) as Row[],
    damage: () =>
      [...all('PRAGMA integrity_check'), ...all('PRAGMA foreign_key_check')]
        .map((row) => Object.values(row as object).join(' '))
        .filter((finding) => finding !== 'ok'),
    close: async () => void database.close(),
  };
}

export function postgresRows(url: string): StoredRows {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  return {
    select: async <Row>(sql: string, id: string) => (await pool.query(sql, [id])).rows as Row[],
    damage: () => [],
    close: () => pool.end(),
  };
}
