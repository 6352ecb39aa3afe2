import type { Client, Config, InStatement, ResultSet, Transaction } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';

const PRAGMAS = `
  PRAGMA busy_timeout = 5000;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON;
`;

/** The part of a libsql transaction that Prisma's adapter calls. */
type AdapterTransaction = Pick<Transaction, 'execute' | 'commit' | 'rollback'>;

/**
 * As on PostgreSQL, a transaction is over once any statement of it fails. On a full disk SQLite
 * may have rolled it back already, and would then commit each later statement by itself.
 */
async function begin(client: Client): Promise<AdapterTransaction> {
  await client.execute('BEGIN IMMEDIATE');
  let ending: { reason: unknown } | undefined;

  async function execute(statement: InStatement): Promise<ResultSet> {
    if (ending) throw ending.reason;
    try {
      return await client.execute(statement);
    } catch (reason) {
      ending = { reason };
      throw reason;
    }
  }

  /** The connection passes to the next request, which a straggler must not write into. */
  function end(): void {
    ending ??= { reason: new Error('The transaction has ended.') };
  }

  async function rollback(): Promise<void> {
    end();
    // It fails when SQLite has done it already.
    await client.execute('ROLLBACK').catch(() => undefined);
  }

  async function commit(): Promise<void> {
    const committing = execute('COMMIT');
    end();
    try {
      await committing;
    } catch (error) {
      // A failed commit may leave the transaction open, and the next request would join it.
      await rollback();
      throw error;
    }
  }

  return { execute, commit, rollback };
}

function isLockedOut(error: unknown): boolean {
  return String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY');
}

/** No statement runs on a connection that lacks its pragmas, or that has been locked out. */
function soundExecutor(client: Client): (statement: InStatement) => Promise<ResultSet> {
  const execute = client.execute.bind(client);
  let hasPragmas = false;

  return async (statement) => {
    if (!hasPragmas) await client.executeMultiple(PRAGMAS);
    hasPragmas = true;
    try {
      return await execute(statement);
    } catch (error) {
      // libsql leaves a statement that met another program's lock running until it is collected.
      // Meanwhile every commit fails, and a lone write reports success without being committed.
      if (isLockedOut(error)) {
        hasPragmas = false;
        await client.reconnect();
      }
      throw error;
    }
  };
}

/**
 * The stock adapter gives its connection away to each transaction and opens another, which loses
 * the pragmas and leaks open files. Sharing one is safe because the adapter holds a mutex from a
 * transaction's start to its end, and every other query waits on it.
 */
export class OneConnectionAdapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    client.execute = soundExecutor(client);
    client.transaction = () => begin(client) as Promise<Transaction>;
    return client;
  }
}
