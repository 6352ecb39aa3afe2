import * as z from 'zod';
import { liveRowsOn } from '@/lib/server/history/history-rows';
import { campaignRoute } from '@/lib/server/http';

const querySchema = z.object({
  topics: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(z.string()).max(500, 'Ask for 500 topics at most.')),
});

export const GET = campaignRoute({ query: querySchema }, async ({ campaign, query }) => ({
  rows: await liveRowsOn(campaign.id, query.topics),
}));
