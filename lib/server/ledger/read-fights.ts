import { rowsOfKind, type FightRecord, type HistoryRow } from '@/lib/engine/history';
import { isFightWithin, type LedgerPage, type LedgerPageQuery } from '@/lib/formats/ledger/query';
import { firstPage, scanHistory } from './scan-history';

async function* fightsWithin(
  tableId: string,
  query: LedgerPageQuery,
): AsyncGenerator<HistoryRow<FightRecord>> {
  const { sessionId, before } = query;
  for await (const row of scanHistory(tableId, { kind: 'fight', sessionId, before })) {
    yield* rowsOfKind([row], 'fight').filter((fight) => isFightWithin(fight, query));
  }
}

export function readFights(
  tableId: string,
  query: LedgerPageQuery,
): Promise<LedgerPage<HistoryRow<FightRecord>>> {
  return firstPage(fightsWithin(tableId, query));
}
