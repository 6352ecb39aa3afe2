import type { Client, Config, Transaction } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';

const PRAGMAS = `
  PRAGMA busy_timeout = 5000;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON;
`;

/** The part of a libsql transaction that Prisma's adapter calls. */
type AdapterTransaction = Pick<Transaction, 'execute' | 'commit' | 'rollback'>;

async function begin(client: Client): Promise<AdapterTransaction> {
  await client.execute('BEGIN IMMEDIATE');

  async function rollback(): Promise<void> {
    await client.execute('ROLLBACK');
  }

  async function commit(): Promise<void> {
    try {
      await client.execute('COMMIT');
    } catch (error) {
      // A failed commit may leave the transaction open, and the next request would join it.
      await rollback().catch(() => undefined);
      throw error;
    }
  }

  return { execute: (statement) => client.execute(statement), commit, rollback };
}

/**
 * The stock adapter gives its connection away to each transaction and opens another, which loses
 * the pragmas and leaks open files. Sharing one is safe because the adapter holds a mutex from a
 * transaction's start to its end, and every other query waits on it.
 */
export class OneConnectionAdapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    // A local client runs these before it returns.
    void client.executeMultiple(PRAGMAS);
    client.transaction = () => begin(client) as Promise<Transaction>;
    return client;
  }
}
