import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useCallback, useMemo } from 'react';
import { merged, type MergePatch } from '@/lib/formats/merge-patch';
import type { CampaignInfo, CampaignSettings } from '@/lib/prep/campaign';
import { api, ApiError } from './api';
import { campaignKey } from './campaign-provider';
import { notify } from './notices';
import { Store, useStore } from './store';
import { useCampaign } from './use-campaign';

const RETRY_MS = 2000;

interface Unsaved {
  campaignId: string;
  patch: MergePatch;
}

/** They are laid over what the server last said, so that a late answer never hides a newer change. */
const unsaved = new Store<Unsaved[]>([]);

function withUnsaved(id: string, saved: unknown, waiting: Unsaved[]): CampaignSettings {
  return waiting
    .filter(({ campaignId }) => campaignId === id)
    .reduce((settings, { patch }) => merged(settings, patch), saved) as CampaignSettings;
}

export interface SettingsControl {
  /** With the changes that are still on their way to the server. */
  settings: CampaignSettings;
  isSaving: boolean;
  /** The settings this instant, for code that runs between renders. */
  latest(): CampaignSettings;
  change(patch: MergePatch): void;
}

export function useSettings(): SettingsControl {
  const { id, api: base, settings: saved } = useCampaign();
  const client = useQueryClient();
  const waiting = useStore(unsaved);

  const { mutate } = useMutation({
    // Saves run in order, so the last choice made is the one that stays.
    scope: { id: base },
    mutationFn: ({ patch }: Unsaved) =>
      api<CampaignInfo>(`${base}/settings`, { method: 'PATCH', body: patch }),
    retry: (_, error) => error instanceof ApiError && error.status === 0,
    retryDelay: RETRY_MS,
    onSuccess: (info) => void client.setQueryData(campaignKey(id), info),
    onError: (error) => notify(`That was not saved. ${error.message}`),
    async onSettled(_info, _error, save) {
      // This also drops any reading that set out before the save.
      await client.invalidateQueries({ queryKey: campaignKey(id) });
      unsaved.set(unsaved.get().filter((each) => each !== save));
    },
  });

  const change = useCallback(
    (patch: MergePatch) => {
      const save = { campaignId: id, patch };
      unsaved.set([...unsaved.get(), save]);
      mutate(save);
    },
    [id, mutate],
  );
  const latest = useCallback(() => {
    const info = client.getQueryData<CampaignInfo>(campaignKey(id));
    return withUnsaved(id, info?.settings, unsaved.get());
  }, [client, id]);
  const settings = useMemo(() => withUnsaved(id, saved, waiting), [id, saved, waiting]);

  return { settings, isSaving: settings !== saved, latest, change };
}
