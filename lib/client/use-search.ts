import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { SearchHit } from '@/lib/formats/search';
import { api } from './api';
import { useCampaign } from './use-campaign';

const MAX_QUERY_LENGTH = 200;

interface Search {
  /** While `isSearching`, these are still the hits for what was typed before. */
  hits: SearchHit[];
  isSearching: boolean;
  problem: string | null;
}

export function useSearch(text: string): Search {
  const query = new URLSearchParams({ q: text.slice(0, MAX_QUERY_LENGTH) });
  const path = `${useCampaign().api}/search?${query}`;
  const { data, error, isPending, isPlaceholderData } = useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => api<{ hits: SearchHit[] }>(path, { signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: false,
  });
  return {
    hits: data?.hits ?? [],
    isSearching: isPending || isPlaceholderData,
    problem: error?.message ?? null,
  };
}
