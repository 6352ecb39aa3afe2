import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import { campaignRoute } from '@/lib/server/http';
import { readLeftRewards } from '@/lib/server/recap/read-left-rewards';

export const GET = campaignRoute(
  { query: z.object({ before: idSchema }) },
  async ({ campaign, query }) => ({ rewards: await readLeftRewards(campaign, query.before) }),
);
