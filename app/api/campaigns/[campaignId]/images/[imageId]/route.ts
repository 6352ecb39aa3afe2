import * as z from 'zod';
import { campaignRoute } from '@/lib/server/http';
import { serveImage } from '@/lib/server/images/serve-image';

export const GET = campaignRoute(
  { params: z.object({ imageId: z.string() }) },
  ({ campaign, params }) => serveImage(campaign.id, params.imageId),
);
