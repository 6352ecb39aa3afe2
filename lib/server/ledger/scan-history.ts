import type { HistoryBody, HistoryRow } from '@/lib/engine/history';
import type { LedgerPage } from '@/lib/formats/ledger/query';
import { db } from '../database/database';
import { IS_LIVE, toHistoryRow } from '../history/history-rows';

export const PAGE_SIZE = 40;
const LARGEST_BATCH = 500;

export interface Scan {
  kind: HistoryBody['kind'];
  sessionId?: string;
  before?: number;
  /** Values that a wanted row holds somewhere. They only spare the parsing of the others. */
  mentions?: (string | undefined)[];
}

/** Live rows, newest first, read a batch at a time so that a command never waits long behind it. */
export async function* scanHistory(tableId: string, scan: Scan): AsyncGenerator<HistoryRow> {
  const { kind, sessionId, mentions = [] } = scan;
  const AND = mentions.flatMap((value) => (value ? [{ body: { contains: `"${value}"` } }] : []));
  // With both named, the database might walk every night's rows by their kind.
  const indexed = sessionId ? { sessionId } : { kind };

  let { before } = scan;
  for (let take = PAGE_SIZE + 1; ; take = Math.min(take * 2, LARGEST_BATCH)) {
    const rows = await db().historyRow.findMany({
      where: { tableId, ...indexed, ...IS_LIVE, depth: { lt: before }, AND },
      orderBy: { depth: 'desc' },
      take,
    });
    yield* rows.filter((row) => row.kind === kind).map(toHistoryRow);
    if (rows.length < take) return;
    before = rows.at(-1)?.depth;
  }
}

export async function firstPage<Row extends HistoryRow>(
  source: AsyncIterable<Row>,
): Promise<LedgerPage<Row>> {
  const rows: Row[] = [];
  for await (const row of source) {
    if (rows.length === PAGE_SIZE) return { rows, before: rows.at(-1)?.depth ?? null };
    rows.push(row);
  }
  return { rows, before: null };
}
