import * as z from 'zod';
import { campaignRoute } from '@/lib/server/http';
import { putBackSave } from '@/lib/server/saves/change-saves';

export const POST = campaignRoute(
  { params: z.object({ saveId: z.string() }) },
  ({ campaign, params }) => putBackSave(campaign.id, params.saveId),
);
