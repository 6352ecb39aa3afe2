import * as z from 'zod';
import { savesSchema } from '@/lib/prep/protocol';
import { campaignRoute } from '@/lib/server/http';
import { prepQuerySchema, readRecords } from '@/lib/server/prep/read-records';
import { saveRecords } from '@/lib/server/prep/save-records';
import { prepChanged } from '@/lib/server/screen/prep-changed';

/** Restoring a site saves all its rooms at once: 5,000 of them, at 10 KB each. */
const MAX_SAVE_BYTES = 50 * 1024 * 1024;

export const GET = campaignRoute({ query: prepQuerySchema }, ({ campaign, query }) =>
  readRecords(campaign, query),
);

export const POST = campaignRoute(
  { body: z.object({ saves: savesSchema }), maxBytes: MAX_SAVE_BYTES },
  async ({ campaign, body }) => {
    const saved = await saveRecords(campaign.id, body.saves);
    await prepChanged(campaign.id);
    return saved;
  },
);
