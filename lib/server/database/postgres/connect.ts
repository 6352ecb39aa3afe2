import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient } from '@/generated/prisma/postgres/client';
import type { Connection } from '../database';

const POOL_SIZE = 10;

export function clientSettings(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: 'tablewright',
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    // A process that hangs, or loses its network, must not keep a table's lock from the others.
    idle_in_transaction_session_timeout: 30_000,
  };
}

/** A lost connection fails its query, and an `error` event that nobody hears ends the process. */
export function outliveErrors<Source extends NodeJS.EventEmitter>(source: Source): Source {
  return source.on('error', () => undefined);
}

export function connectToPostgres(url: string): Connection {
  const pool = outliveErrors(new pg.Pool({ ...clientSettings(url), max: POOL_SIZE }));
  pool.on('connect', outliveErrors);
  const client = new PrismaClient({ adapter: new PrismaPg(pool) });
  return { client: client as unknown as Connection['client'], pool };
}
