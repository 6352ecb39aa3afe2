import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { api } from './api';
import { campaignKey } from './campaign-provider';
import { notify } from './notices';
import { useCampaign } from './use-campaign';

type Changes = Partial<Pick<CampaignInfo, 'name' | 'settings'>>;

export function useUpdateCampaign(): (changes: Changes) => void {
  const campaign = useCampaign();
  const client = useQueryClient();
  const queryKey = campaignKey(campaign.id);
  const { mutate } = useMutation({
    // Saves run in order, so the last choice made is the one that stays.
    scope: { id: campaign.api },
    mutationFn: (body: Changes) => api<CampaignInfo>(campaign.api, { method: 'PATCH', body }),
  });

  return (changes) => {
    const before = client.getQueryData<CampaignInfo>(queryKey);
    client.setQueryData(queryKey, { ...before, ...changes });
    mutate(changes, {
      onError(error) {
        client.setQueryData(queryKey, before);
        notify(error.message);
      },
    });
  };
}
