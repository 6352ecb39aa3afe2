import { historyBodySchema, type HistoryRow } from '@/lib/engine/history';
import { storedFormat } from '@/lib/formats/stored-json';
import { db, type Transaction } from '../database/database';

const storedBody = storedFormat(historyBodySchema, 'history');

export const IS_LIVE = { liveKey: { not: null } };

export function toHistoryRow(row: Omit<HistoryRow, 'body'> & { body: string }): HistoryRow {
  const { id, previousId, depth, topic, source, sessionId, body } = row;
  return { id, previousId, depth, topic, source, sessionId, body: storedBody.read(body) };
}

export async function appendHistory(
  tx: Transaction,
  tableId: string,
  rows: readonly HistoryRow[],
  { areVoid = false } = {},
): Promise<void> {
  if (rows.length === 0) return;
  await tx.historyRow.createMany({
    data: rows.map(({ body, ...row }) => ({
      ...row,
      tableId,
      kind: body.kind,
      liveKey: areVoid ? null : row.source,
      body: storedBody.write(body),
    })),
  });
}

export async function liveRowsOn(
  tableId: string,
  topics: string[],
  tx: Transaction = db(),
): Promise<HistoryRow[]> {
  // Void rows are sifted here, so that the database has only the topic's index to choose from.
  const rows = await tx.historyRow.findMany({ where: { tableId, topic: { in: topics } } });
  const live = rows.filter(({ liveKey }) => liveKey !== null);
  return live.map(toHistoryRow).sort((a, b) => a.depth - b.depth);
}

export async function findLiveRow(
  tx: Transaction,
  tableId: string,
  id: string,
): Promise<HistoryRow | null> {
  const row = await tx.historyRow.findUnique({ where: { tableId_id: { tableId, id } } });
  return row?.liveKey ? toHistoryRow(row) : null;
}
