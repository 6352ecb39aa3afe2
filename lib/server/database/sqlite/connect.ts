import { pathToFileURL } from 'node:url';
import { PrismaClient } from '@/generated/prisma/sqlite/client';
import type { Connection } from '../database';
import { OneConnectionAdapter } from './one-connection';

export function connectToSqlite(file: string): Connection {
  const adapter = new OneConnectionAdapter({ url: pathToFileURL(file).href });
  return { client: new PrismaClient({ adapter }), directLine: adapter.directLine };
}
