'use client';

import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { CampaignWithRules } from '@/components/rulesets/registry';
import { campaignKey } from '@/lib/client/campaign-provider';
import { campaignReader } from '@/lib/client/rehearsal/campaign-reader';
import { RehearsalHost } from '@/lib/client/rehearsal/rehearsal-host';
import { tabShelf } from '@/lib/client/rehearsal/tab-shelf';
import type { CampaignInfo } from '@/lib/prep/campaign';
import { RehearsalFrame } from './rehearsal-frame';

interface RehearsalPageProps {
  campaign: CampaignInfo;
  plannedId: string;
  /** The page that leaving goes back to, as a path within the campaign. */
  from: string;
}

export function RehearsalPage({ campaign, plannedId, from }: RehearsalPageProps): ReactElement {
  const client = useQueryClient();
  const [host] = useState(() => {
    const latest = (): CampaignInfo => client.getQueryData(campaignKey(campaign.id)) ?? campaign;
    return new RehearsalHost(campaignReader(latest, plannedId), tabShelf(campaign.id, plannedId));
  });
  const home = `/campaigns/${campaign.id}`;
  const path = `${home}/rehearsal/${plannedId}?${new URLSearchParams({ from })}`;

  return (
    <CampaignWithRules initial={campaign} rehearsal={{ host, path }}>
      <RehearsalFrame host={host} plannedId={plannedId} wayOut={home + from} />
    </CampaignWithRules>
  );
}
