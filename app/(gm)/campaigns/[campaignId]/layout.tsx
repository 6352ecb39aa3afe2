import { notFound } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';
import { Frame } from '@/components/frame/frame';
import { CampaignWithRules } from '@/components/rulesets/registry';
import { findCampaign } from '@/lib/server/campaigns/find-campaign';
import { signedInGm } from '../../signed-in-gm';

interface CampaignLayoutProps {
  params: Promise<{ campaignId: string }>;
  children: ReactNode;
}

export default async function CampaignLayout({
  params,
  children,
}: CampaignLayoutProps): Promise<ReactElement> {
  const gm = await signedInGm();
  const campaign = (await findCampaign(gm.id, (await params).campaignId)) ?? notFound();
  return (
    <CampaignWithRules key={campaign.id} initial={campaign}>
      <Frame>{children}</Frame>
    </CampaignWithRules>
  );
}
