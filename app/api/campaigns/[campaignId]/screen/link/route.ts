import { campaignRoute } from '@/lib/server/http';
import { readLink, revokeLink } from '@/lib/server/screen/screen-link';

export const GET = campaignRoute({}, ({ request, campaign }) => readLink(request, campaign.id));

/** Answers with the link that takes its place. */
export const DELETE = campaignRoute({}, async ({ request, campaign }) => {
  await revokeLink(campaign.id);
  return readLink(request, campaign.id);
});
