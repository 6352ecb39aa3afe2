import * as z from 'zod';
import { eventSchema } from '@/lib/engine/events';
import type { LogEntry } from '@/lib/engine/log';
import { storedFormat } from '@/lib/formats/stored-json';
import { db, plainSql, type Transaction } from '../database/database';

const PAGE_SIZE = 60;

const storedEvents = storedFormat(z.array(eventSchema), 'events');

type LogRow = Omit<LogEntry, 'events' | 'at'> & {
  tableId: string;
  bodyHash: string;
  events: string;
  at: Date;
};

export function toLogRow(tableId: string, entry: LogEntry, bodyHash: string): LogRow {
  const events = storedEvents.write(entry.events);
  return { ...entry, tableId, bodyHash, events, at: new Date(entry.at) };
}

export function toLogEntry({
  revision,
  commandId,
  sessionId,
  fightId,
  events,
  at,
}: LogRow): LogEntry {
  return {
    revision,
    commandId,
    sessionId,
    fightId,
    events: storedEvents.read(events),
    at: at.getTime(),
  };
}

export async function writeLogRow(tx: Transaction, row: LogRow): Promise<void> {
  await plainSql(tx)`
    INSERT INTO "LogEntry"
      ("tableId", "revision", "commandId", "bodyHash", "sessionId", "fightId", "events", "at")
    VALUES (${row.tableId}, ${row.revision}, ${row.commandId}, ${row.bodyHash}, ${row.sessionId},
      ${row.fightId}, ${row.events}, ${row.at})`;
}

export async function isLogged(
  tx: Transaction,
  tableId: string,
  commandId: string,
): Promise<boolean> {
  const rows = await plainSql(tx)`
    SELECT "revision" FROM "LogEntry" WHERE "tableId" = ${tableId} AND "commandId" = ${commandId}`;
  return rows.length > 0;
}

export function findLogRow(
  tx: Transaction,
  tableId: string,
  commandId: string,
): Promise<LogRow | null> {
  return tx.logEntry.findUnique({ where: { tableId_commandId: { tableId, commandId } } });
}

export interface LogFilter {
  before?: number;
  fightId?: string;
  sessionId?: string;
}

/** The newest entries that fit the filter, oldest first. */
export async function readLog(
  tableId: string,
  { before, fightId, sessionId }: LogFilter,
  tx: Transaction = db(),
): Promise<LogEntry[]> {
  const rows = await tx.logEntry.findMany({
    where: { tableId, fightId, sessionId, revision: { lt: before } },
    orderBy: { revision: 'desc' },
    take: PAGE_SIZE,
  });
  return rows.reverse().map(toLogEntry);
}
