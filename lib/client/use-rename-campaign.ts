import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { api } from './api';
import { campaignKey } from './campaign-provider';
import { notify } from './notices';
import { useCampaign } from './use-campaign';

export function useRenameCampaign(): (name: string) => void {
  const campaign = useCampaign();
  const client = useQueryClient();
  const queryKey = campaignKey(campaign.id);
  const { mutate } = useMutation({
    // Saves run in order, so the last name typed is the one that stays.
    scope: { id: campaign.api },
    mutationFn: (name: string) => api(campaign.api, { method: 'PATCH', body: { name } }),
  });

  return (name) => {
    const before = client.getQueryData<CampaignInfo>(queryKey);
    client.setQueryData(queryKey, { ...before, name });
    mutate(name, {
      onError(error) {
        client.setQueryData(queryKey, before);
        notify(error.message);
      },
    });
  };
}
