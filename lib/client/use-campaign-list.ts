import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { CampaignList } from '@/lib/prep/campaign';
import { api } from './api';

const queryKey = ['campaign-list'];

export type CampaignOrder = { name: string; ruleSet: string } | { sample: string };

export function useCampaignList(): UseQueryResult<CampaignList> {
  return useQuery({
    queryKey,
    queryFn: () => api<CampaignList>('/api/campaigns'),
    // Campaigns are renamed and gain sessions elsewhere, so a kept list would flash old facts.
    gcTime: 0,
  });
}

export function useCreateCampaign(): UseMutationResult<{ id: string }, Error, CampaignOrder> {
  return useMutation({ mutationFn: (body) => api<{ id: string }>('/api/campaigns', { body }) });
}

export function useDeleteCampaign(): UseMutationResult<void, Error, string> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (id) => api(`/api/campaigns/${id}`, { method: 'DELETE' }),
    onSettled: () => client.invalidateQueries({ queryKey }),
  });
}
