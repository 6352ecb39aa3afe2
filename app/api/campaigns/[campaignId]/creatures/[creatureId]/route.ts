import { readCreature } from '@/lib/server/campaigns/read-creatures';
import { campaignRoute } from '@/lib/server/http';

export const GET = campaignRoute({}, ({ campaign, params }) =>
  readCreature(campaign, params.creatureId ?? ''),
);
