import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { HistoryRow } from '@/lib/engine/history';
import { api } from './api';
import { useCampaign } from './use-campaign';
import { useHistoryMark } from './use-table';

/** The live history rows on these topics, oldest first. */
export function useHistory(topics: readonly string[]): HistoryRow[] | undefined {
  const campaign = useCampaign();
  const query = new URLSearchParams({ topics: topics.join(',') }).toString();
  return useQuery({
    queryKey: ['history', campaign.id, query, useHistoryMark()],
    async queryFn() {
      if (topics.length === 0) return [];
      return (await api<{ rows: HistoryRow[] }>(`${campaign.api}/history?${query}`)).rows;
    },
    placeholderData: keepPreviousData,
    // An undo can land between the asking and the answer, so an answer is not kept for later.
    gcTime: 0,
  }).data;
}
