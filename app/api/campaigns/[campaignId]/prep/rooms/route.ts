import { roomNamesIn } from '@/lib/prep/room-names';
import { campaignRoute } from '@/lib/server/http';
import { prepIndex } from '@/lib/server/prep/prep-index';

export const GET = campaignRoute({}, async ({ campaign }) => ({
  rooms: roomNamesIn(await prepIndex(campaign)),
}));
