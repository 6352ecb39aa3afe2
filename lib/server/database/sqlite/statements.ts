import Database from 'libsql';
import { LRUCache } from 'lru-cache';

export interface Statement {
  sql: string;
  args?: unknown[];
}

/** What Prisma's adapter reads of an answer. */
export interface Answer {
  columns: string[];
  columnTypes: string[];
  rows: unknown[][];
  rowsAffected: number;
}

interface Prepared extends Pick<Answer, 'columns' | 'columnTypes'> {
  statement: Database.Statement;
}

const PRAGMAS = `
  PRAGMA busy_timeout = 5000;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON;
`;

const MOST_KEPT = 200;

/** A statement holds on to its last values, so one that has carried more than this is let go. */
const MOST_BYTES_KEPT = 128 * 1024;

/** libsql ends the whole process when it is given a boolean. */
function toSql(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof ArrayBuffer) return Buffer.from(value);
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value))) {
    throw new TypeError(`${value} cannot be stored.`);
  }
  return value;
}

function fromSql(value: unknown): unknown {
  return Buffer.isBuffer(value) ? value.buffer : value;
}

function bytesOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return typeof value === 'string' ? value.length : 0;
}

function isLockedOut(error: unknown): boolean {
  return String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY');
}

/**
 * One connection, which keeps the statements that it has prepared. libsql's own client prepares
 * each afresh, which takes longer than running it, and leaves its memory to a distant collection.
 */
export class Statements {
  private database?: Database.Database;
  private isClosed = false;
  private readonly kept = new LRUCache<string, Prepared>({ max: MOST_KEPT });

  constructor(private readonly file: string) {}

  /** Connected, and in no transaction. */
  get isIdle(): boolean {
    return this.database?.inTransaction === false;
  }

  run({ sql, args = [] }: Statement): Answer {
    const values = args.map(toSql);
    try {
      const prepared = this.kept.get(sql) ?? this.prepare(sql);
      const { statement, columns, columnTypes } = prepared;
      const isReading = columns.length > 0;
      const rows = isReading ? (statement.all(values) as unknown[][]) : [];
      const rowsAffected = isReading ? 0 : statement.run(values).changes;

      const bytes = values.reduce((sum: number, value) => sum + bytesOf(value), sql.length);
      this.kept.set(sql, bytes <= MOST_BYTES_KEPT ? prepared : undefined);
      return { columns, columnTypes, rows: rows.map((row) => row.map(fromSql)), rowsAffected };
    } catch (error) {
      this.kept.delete(sql);
      // libsql leaves a statement that met another program's lock running until it is collected.
      // Meanwhile every commit fails, and a lone write reports success without being committed.
      if (isLockedOut(error)) this.disconnect();
      throw error;
    }
  }

  close(): void {
    this.isClosed = true;
    this.disconnect();
  }

  private prepare(sql: string): Prepared {
    const statement = this.connect().prepare(sql);
    const described = statement.columns();
    if (described.length > 0) statement.raw(true);
    return {
      statement,
      columns: described.map(({ name }) => name),
      columnTypes: described.map(({ type }) => type ?? ''),
    };
  }

  /** No statement runs on a connection that lacks its pragmas. */
  private connect(): Database.Database {
    if (this.isClosed) throw new Error('The database has been closed.');
    if (this.database) return this.database;
    const database = new Database(this.file);
    try {
      database.exec(PRAGMAS);
    } catch (error) {
      database.close();
      throw error;
    }
    return (this.database = database);
  }

  private disconnect(): void {
    this.kept.clear();
    this.database?.close();
    this.database = undefined;
  }
}
