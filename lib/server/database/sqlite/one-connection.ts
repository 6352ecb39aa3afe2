import { fileURLToPath } from 'node:url';
import type { Client, Config } from '@libsql/client';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { DirectLine, SendSql } from '../database';
import { Statements, type Answer, type Statement } from './statements';

/** The parts of libsql's client and transaction that Prisma's adapter calls. */
interface AdapterClient {
  execute(statement: Statement): Promise<Answer>;
  transaction(): Promise<AdapterTransaction>;
  close(): void;
}

interface AdapterTransaction extends Pick<AdapterClient, 'execute'> {
  commit(): Promise<void>;
  rollback(): Promise<void>;
}

/**
 * As on PostgreSQL, a transaction is over once any statement of it fails. On a full disk SQLite
 * may have rolled it back already, and would then commit each later statement by itself.
 */
async function begin(client: AdapterClient): Promise<AdapterTransaction> {
  await client.execute({ sql: 'BEGIN IMMEDIATE' });
  let ending: { reason: unknown } | undefined;

  async function execute(statement: Statement): Promise<Answer> {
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
    await client.execute({ sql: 'ROLLBACK' }).catch(() => undefined);
  }

  async function commit(): Promise<void> {
    const committing = execute({ sql: 'COMMIT' });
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

/** Dates are written as Prisma's adapter writes them, since SQLite compares them as text. */
function sender(to: Pick<AdapterClient, 'execute'>): SendSql {
  return async (parts, values) => {
    const args = values.map((value) =>
      value instanceof Date ? value.toISOString().replace('Z', '+00:00') : value,
    );
    const { columns, rows } = await to.execute({ sql: parts.join('?'), args });
    return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  };
}

/**
 * The stock adapter gives its connection away to each transaction and opens another, which loses
 * the pragmas and leaks open files. Sharing one is safe because the adapter holds a mutex from a
 * transaction's start to its end, and every other query waits on it.
 */
export class OneConnectionAdapter extends PrismaLibSql {
  private open?: { client: AdapterClient; statements: Statements };
  private latest?: AdapterTransaction;

  override createClient({ url }: Config): Client {
    const statements = new Statements(fileURLToPath(url));
    const client: AdapterClient = {
      execute: async (statement) => statements.run(statement),
      transaction: async () => (this.latest = await begin(client)),
      close: () => statements.close(),
    };
    this.open = { client, statements };
    return client as unknown as Client;
  }

  readonly directLine: DirectLine = {
    inTransaction: () => this.latest && sender(this.latest),
    // A statement sent now would join the open transaction, and see what it has yet to commit.
    alone: () => (this.open?.statements.isIdle ? sender(this.open.client) : undefined),
  };
}
