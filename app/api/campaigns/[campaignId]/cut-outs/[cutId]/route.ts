import * as z from 'zod';
import { campaignRoute } from '@/lib/server/http';
import { serveCutOut } from '@/lib/server/images/serve-cut-out';

export const GET = campaignRoute(
  { params: z.object({ cutId: z.string() }) },
  ({ campaign, params }) => serveCutOut(campaign.id, params.cutId),
);
