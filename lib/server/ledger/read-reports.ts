import { rowsOfKind } from '@/lib/engine/history';
import { tallyOf, type TallyLine } from '@/lib/engine/ledger/tally';
import { isFightWithin, type LedgerFilter } from '@/lib/formats/ledger/query';
import { trendOf, type TrendPoint } from '@/lib/formats/ledger/trend';
import { wholeHistory } from './whole-history';

export async function readTrend(tableId: string, filter: LedgerFilter): Promise<TrendPoint[]> {
  return trendOf(rowsOfKind(await wholeHistory(tableId, 'receipt'), 'receipt'), filter);
}

export async function readTally(tableId: string, filter: LedgerFilter): Promise<TallyLine[]> {
  const fights = rowsOfKind(await wholeHistory(tableId, 'fight'), 'fight');
  return tallyOf(fights.filter((row) => isFightWithin(row, filter)).map(({ body }) => body));
}
