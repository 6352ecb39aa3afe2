import { listReference } from '@/lib/server/campaigns/read-reference';
import { campaignRoute } from '@/lib/server/http';

export const GET = campaignRoute({}, ({ campaign }) => listReference(campaign));
