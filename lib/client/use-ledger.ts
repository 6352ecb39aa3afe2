import {
  keepPreviousData,
  useInfiniteQuery,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { FightRecord, HistoryRow, ReceiptLine } from '@/lib/engine/history';
import type { TallyLine } from '@/lib/engine/ledger/tally';
import type {
  LedgerEntry,
  LedgerFilter,
  LedgerPage,
  LedgerPageQuery,
} from '@/lib/formats/ledger/query';
import type { TrendPoint } from '@/lib/formats/ledger/trend';
import { api } from './api';
import { useCampaign } from './use-campaign';
import { useHistoryMark } from './use-table';

/** An undo can land between the asking and the answer, so an answer is not kept for later. */
const FRESH = { placeholderData: keepPreviousData, gcTime: 0, staleTime: Infinity };

export function ledgerAddress(base: string, part: string, query: LedgerPageQuery): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `${base}/ledger${part}?${search}`;
}

export interface PagedRows<Row> {
  /** Newest first. Undefined while the first page loads. */
  rows: Row[] | undefined;
  error: Error | null;
  retry(): void;
  /** Null when there is nothing older. */
  loadOlder: (() => void) | null;
}

function usePages<Row>(part: string, filter: LedgerFilter): PagedRows<Row> {
  const campaign = useCampaign();
  const query = useInfiniteQuery({
    queryKey: ['ledger', campaign.id, part, filter, useHistoryMark()],
    queryFn: ({ pageParam: before, signal }) =>
      api<LedgerPage<Row>>(ledgerAddress(campaign.api, part, { ...filter, before }), { signal }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ before }) => before,
    ...FRESH,
  });
  return {
    rows: query.data?.pages.flatMap(({ rows }) => rows),
    error: query.error,
    retry: () => void query.refetch(),
    loadOlder: query.hasNextPage ? () => void query.fetchNextPage({ cancelRefetch: false }) : null,
  };
}

function useReport<Report>(part: string, filter: LedgerFilter): UseQueryResult<Report> {
  const campaign = useCampaign();
  return useQuery({
    queryKey: ['ledger', campaign.id, part, filter, useHistoryMark()],
    queryFn: ({ signal }) => api<Report>(ledgerAddress(campaign.api, part, filter), { signal }),
    ...FRESH,
  });
}

export function useLedgerEntries(filter: LedgerFilter): PagedRows<LedgerEntry> {
  return usePages('', filter);
}

export function useLedgerFights(filter: LedgerFilter): PagedRows<HistoryRow<FightRecord>> {
  return usePages('/fights', filter);
}

export function useLedgerTotals(filter: LedgerFilter): UseQueryResult<{ totals: ReceiptLine[] }> {
  return useReport('/totals', filter);
}

export function useLedgerTrend(filter: LedgerFilter): UseQueryResult<{ points: TrendPoint[] }> {
  return useReport('/trend', filter);
}

export function useLedgerTally(filter: LedgerFilter): UseQueryResult<{ tally: TallyLine[] }> {
  return useReport('/tally', filter);
}
