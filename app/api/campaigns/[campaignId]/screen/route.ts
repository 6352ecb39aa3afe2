import { screenActionSchema } from '@/lib/screen/showing';
import { campaignRoute } from '@/lib/server/http';
import { actOnScreen } from '@/lib/server/screen/act-on-screen';

export const POST = campaignRoute({ body: screenActionSchema }, ({ campaign, body }) =>
  actOnScreen(campaign, body),
);
