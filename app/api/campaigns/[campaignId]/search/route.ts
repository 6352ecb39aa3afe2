import * as z from 'zod';
import { campaignRoute } from '@/lib/server/http';
import { searchCampaign } from '@/lib/server/search/search-campaign';

const querySchema = z.object({
  q: z.string().max(200, 'A search can be 200 characters at most.'),
});

export const GET = campaignRoute({ query: querySchema }, async ({ campaign, query }) => ({
  hits: await searchCampaign(campaign, query.q),
}));
