import { campaignRoute } from '@/lib/server/http';
import { gmStream } from '@/lib/server/live/gm-stream';

export const GET = campaignRoute({}, ({ request, campaign }) => gmStream(request, campaign.id));
