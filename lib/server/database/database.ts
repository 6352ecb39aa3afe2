import { pathToFileURL } from 'node:url';
import { PrismaClient, type Prisma } from '@/generated/prisma/sqlite/client';
import { databaseFile } from '../environment';
import { shared } from '../shared';
import { OneConnectionAdapter } from './one-connection';

export type { Campaign, Gm } from '@/generated/prisma/sqlite/client';
export type Transaction = Prisma.TransactionClient;

/** Transactions queue for the one connection, and Prisma's default gives up after two seconds. */
const PATIENCE = { maxWait: 30_000, timeout: 60_000 };

function holder(): { client?: PrismaClient } {
  return shared('database', () => ({}));
}

export function db(): PrismaClient {
  return (holder().client ??= new PrismaClient({
    adapter: new OneConnectionAdapter({ url: pathToFileURL(databaseFile()).href }),
  }));
}

/** All of the work or none. Inside it use only `tx`: `db()` would wait for it to end. */
export function transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db().$transaction(work, PATIENCE);
}

export async function closeDatabase(): Promise<void> {
  const { client } = holder();
  holder().client = undefined;
  await client?.$disconnect();
}
