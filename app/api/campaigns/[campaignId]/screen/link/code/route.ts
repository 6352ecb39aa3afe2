import { campaignRoute } from '@/lib/server/http';
import { readLink } from '@/lib/server/screen/screen-link';
import { issueCode } from '@/lib/server/screen/tv-code';

export const POST = campaignRoute({}, async ({ request, campaign }) => {
  await issueCode(campaign.id);
  return readLink(request, campaign.id);
});
