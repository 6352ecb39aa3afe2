import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '@/lib/client/api';
import { notify } from '@/lib/client/notices';
import { usePrepActions, usePrepLoader } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import { blankRecap, supersededEdits, withDraft } from '@/lib/prep/recap/edit-recap';
import { findRecord } from '@/lib/prep/records';
import { recapIdOf } from '@/lib/prep/records/recap';
import { flagLines } from './flagged-lines';

async function readDraft(campaignApi: string, sessionId: string): Promise<string> {
  const path = `${campaignApi}/recap-draft?sessionId=${sessionId}`;
  return (await api<{ markdown: string }>(path)).markdown;
}

/** The draft as it would be now. Undefined while it loads. */
export function useFreshDraft(sessionId: string): string | undefined {
  const campaign = useCampaign();
  return useQuery({
    queryKey: ['recap-draft', campaign.id, sessionId, useTablePart(({ revision }) => revision)],
    queryFn: () => readDraft(campaign.api, sessionId),
    gcTime: 0,
  }).data;
}

interface Drafting {
  isDrafting: boolean;
  /** False if it could not be done, having told the GM why. */
  draft(): Promise<boolean>;
}

export function useDrafting(sessionId: string): Drafting {
  const campaign = useCampaign();
  const { save, whenSaved } = usePrepActions();
  const load = usePrepLoader();
  const [isDrafting, setDrafting] = useState(false);

  async function mergeIn(): Promise<boolean> {
    await whenSaved();
    const fresh = await readDraft(campaign.api, sessionId);
    // It is read last, since the GM may have typed on while the draft was on its way.
    const recap = findRecord(await load('kind=recap'), 'recap', recapIdOf(sessionId));
    const next = withDraft(recap ?? blankRecap(sessionId), fresh);
    const superseded = recap ? supersededEdits(recap.drafted, recap.markdown, fresh) : [];
    flagLines(campaign.id, next.id, superseded);
    if (recap?.markdown === next.markdown && superseded.length === 0) {
      notify('The night has nothing new to add.', 'done');
    }
    return save(next, 'drafting the recap');
  }

  async function draft(): Promise<boolean> {
    if (isDrafting) return false;
    setDrafting(true);
    const isDone = await mergeIn().catch((error: Error) => {
      notify(error.message);
      return false;
    });
    setDrafting(false);
    return isDone;
  }

  return { isDrafting, draft };
}
