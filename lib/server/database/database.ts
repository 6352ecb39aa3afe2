import type { Pool } from 'pg';
import type { Prisma, PrismaClient } from '@/generated/prisma/sqlite/client';
import { shared } from '../one-per-process';

// Both clients are made from one model, so the types of one serve for either.
export type { Campaign, Gm } from '@/generated/prisma/sqlite/client';
export type Transaction = Prisma.TransactionClient;

export type SendSql = (parts: readonly string[], values: unknown[]) => Promise<unknown[]>;

/** A way past Prisma, on the same connection. Each gives nothing when there is none just now. */
export interface DirectLine {
  /** Asked as a transaction begins, and good until it ends. */
  inTransaction(): SendSql | undefined;
  /** Good for one statement, sent at once. */
  alone(): SendSql | undefined;
}

export interface Connection {
  client: PrismaClient;
  /** PostgreSQL's. Where there is one, other processes may be serving the same data. */
  pool?: Pool;
  directLine?: DirectLine;
}

interface Holder {
  connect?: () => Connection;
  open?: Connection;
  afterCommit: WeakMap<Transaction, (() => void)[]>;
  senders: WeakMap<Transaction, SendSql | undefined>;
}

/** Transactions queue for a connection, and Prisma's default gives up after two seconds. */
const PATIENCE = { maxWait: 30_000, timeout: 60_000 };

function holder(): Holder {
  return shared('database', () => ({ afterCommit: new WeakMap(), senders: new WeakMap() }));
}

/** The launcher chooses, so that only one database's libraries are ever loaded. */
export function chooseDatabase(connect: () => Connection): void {
  holder().connect = connect;
}

function connection(): Connection {
  const { connect } = holder();
  if (!connect) throw new Error('Start Tablewright with "npm start" or "tablewright".');
  return (holder().open ??= connect());
}

export function db(): PrismaClient {
  return connection().client;
}

/** Undefined with SQLite. */
export function postgresPool(): Pool | undefined {
  return connection().pool;
}

/**
 * All of the work or none. Inside it use only `tx`: `db()` may wait for it to end.
 *
 * PostgreSQL runs transactions side by side, so one that reads before it writes must first take a
 * lock: `lockPrep`, `openTable`, or both in that order.
 */
export async function transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
  const waiting: (() => void)[] = [];
  let isCommitting = false;
  const { client, directLine } = connection();
  const running = client.$transaction(async (tx) => {
    holder().afterCommit.set(tx, waiting);
    holder().senders.set(tx, directLine?.inTransaction());
    const done = await work(tx);
    isCommitting = true;
    return done;
  }, PATIENCE);
  const result = await running.catch((error: unknown) => {
    if (isCommitting) for (const doubt of doubters()) doubt(error);
    throw error;
  });
  for (const follow of waiting) follow();
  return result;
}

/**
 * For the few statements that every key press sends, on which Prisma spends several times what
 * SQLite does. The SQL must suit both databases. A number may come back as a bigint, and a date as
 * text. Outside a transaction, pass `db()`.
 */
export function plainSql<Row = never>(
  tx: Transaction,
): (parts: TemplateStringsArray, ...values: unknown[]) => Promise<Row[]> {
  return async (parts, ...values) => {
    const { open, senders } = holder();
    const send = tx === open?.client ? open.directLine?.alone() : senders.get(tx);
    return (await (send ? send(parts, values) : tx.$queryRaw(parts, ...values))) as Row[];
  };
}

/** Runs once the transaction has committed, and never if it does not. */
export function afterCommit(tx: Transaction, follow: () => void): void {
  const waiting = holder().afterCommit.get(tx);
  if (!waiting) throw new Error('Only a transaction commits.');
  waiting.push(follow);
}

function doubters(): Set<(error: unknown) => void> {
  return shared('doubters', () => new Set());
}

/**
 * A commit that fails may have lost only its answer, and then nothing has run `afterCommit`.
 * Returns the function that stops listening.
 */
export function onDoubtfulCommit(doubt: (error: unknown) => void): () => void {
  doubters().add(doubt);
  return () => void doubters().delete(doubt);
}

/** The next query opens it again. */
export async function closeDatabase(): Promise<void> {
  const { open } = holder();
  holder().open = undefined;
  await open?.client.$disconnect();
  await open?.pool?.end();
}
