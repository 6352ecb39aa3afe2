import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { signedInGm } from '@/app/(gm)/signed-in-gm';
import { RehearsalPage } from '@/components/rehearsal/rehearsal-page';
import { findCampaign } from '@/lib/server/campaigns/find-campaign';

export const metadata: Metadata = { title: 'Rehearsal' };

interface Props {
  params: Promise<{ campaignId: string; plannedId: string }>;
  searchParams: Promise<{ from?: string | string[] }>;
}

/** Anything but a plain path within the campaign is ignored. */
const CAMPAIGN_PAGE = /^(\/[\w-]+)*$/;

/** It stands outside the campaign's layout, so the real table is nowhere on the page. */
export default async function PageOfRehearsal({
  params,
  searchParams,
}: Props): Promise<ReactElement> {
  const gm = await signedInGm();
  const { campaignId, plannedId } = await params;
  const campaign = (await findCampaign(gm.id, campaignId)) ?? notFound();
  const { from } = await searchParams;
  return (
    <RehearsalPage
      key={`${campaignId}/${plannedId}`}
      campaign={campaign}
      plannedId={plannedId}
      from={typeof from === 'string' && CAMPAIGN_PAGE.test(from) ? from : ''}
    />
  );
}
