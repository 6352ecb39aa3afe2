import { useMutation, useQueryClient } from '@tanstack/react-query';
import { patchBetween, type MergePatch } from '@/lib/formats/merge-patch';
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
    async mutationFn({ name, patch }: { name?: string; patch?: MergePatch }) {
      if (name) await api(campaign.api, { method: 'PATCH', body: { name } });
      if (patch) await api(`${campaign.api}/settings`, { method: 'PATCH', body: patch });
    },
  });

  return (changes) => {
    const before = client.getQueryData<CampaignInfo>(queryKey);
    client.setQueryData(queryKey, { ...before, ...changes });
    // Only what differs is sent, since another tab may have changed the rest.
    const patch = changes.settings && patchBetween(campaign.settings, changes.settings);
    mutate(
      { name: changes.name, patch },
      {
        onError(error) {
          client.setQueryData(queryKey, before);
          notify(error.message);
        },
      },
    );
  };
}
