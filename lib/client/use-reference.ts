import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReferenceEntry } from '@/lib/formats/search';
import { api } from './api';
import { Store } from './store';
import { useCampaign } from './use-campaign';

/** A spell, condition or rule: by its name, or whole if a search has brought it already. */
export type Sought = ReferenceEntry | Pick<ReferenceEntry, 'kind' | 'name'>;

/** What is open over the page. The frame shows it, since a card that asks for it may close. */
export const lookedUp = new Store<Sought | null>(null);

export function useReference(sought: Sought): UseQueryResult<ReferenceEntry> {
  const { kind, name } = sought;
  const path = `${useCampaign().api}/reference?${new URLSearchParams({ kind, name })}`;
  return useQuery({
    queryKey: [path],
    queryFn: () => api<ReferenceEntry>(path),
    initialData: 'text' in sought ? sought : undefined,
    staleTime: Infinity,
    // With five people waiting, a card says at once that it has failed. Opening it tries again.
    retry: false,
  });
}
