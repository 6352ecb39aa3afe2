import type { Pool } from 'pg';
import type { Prisma, PrismaClient } from '@/generated/prisma/sqlite/client';
import { shared } from '../shared';

// Both clients are made from one model, so the types of one serve for either.
export type { Campaign, Gm } from '@/generated/prisma/sqlite/client';
export type Transaction = Prisma.TransactionClient;

export interface Connection {
  client: PrismaClient;
  /** PostgreSQL's. Where there is one, other processes may be serving the same data. */
  pool?: Pool;
}

interface Holder {
  connect?: () => Connection;
  open?: Connection;
  afterCommit: WeakMap<Transaction, (() => void)[]>;
}

/** Transactions queue for a connection, and Prisma's default gives up after two seconds. */
const PATIENCE = { maxWait: 30_000, timeout: 60_000 };

function holder(): Holder {
  return shared('database', () => ({ afterCommit: new WeakMap() }));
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
  const running = db().$transaction(async (tx) => {
    holder().afterCommit.set(tx, waiting);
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
