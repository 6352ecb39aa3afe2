import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import { campaignRoute } from '@/lib/server/http';
import { draftNight } from '@/lib/server/recap/draft-night';

export const GET = campaignRoute(
  { query: z.object({ sessionId: idSchema }) },
  async ({ campaign, query }) => ({ markdown: await draftNight(campaign, query.sessionId) }),
);
