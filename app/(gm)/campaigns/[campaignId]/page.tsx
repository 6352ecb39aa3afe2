import { notFound, redirect } from 'next/navigation';
import { findCampaign } from '@/lib/server/campaigns/find-campaign';
import { findTonight } from '@/lib/server/campaigns/find-tonight';
import { signedInGm } from '../../signed-in-gm';

interface CampaignPageProps {
  params: Promise<{ campaignId: string }>;
}

/**
 * Opening a campaign lands on the next session's one-sheet. The server decides which, because a
 * redirect that waited on the browser's own fetch could overrule the GM's first click.
 */
export default async function CampaignPage({ params }: CampaignPageProps): Promise<never> {
  const gm = await signedInGm();
  const { id } = (await findCampaign(gm.id, (await params).campaignId)) ?? notFound();
  const tonight = await findTonight(gm.id, id);
  redirect(`/campaigns/${id}/sessions${tonight ? `/${tonight.id}` : ''}`);
}
