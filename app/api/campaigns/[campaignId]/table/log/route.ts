import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import { campaignRoute } from '@/lib/server/http';
import { readLog } from '@/lib/server/table/log-entries';

const filterSchema = z
  .object({
    before: z.coerce
      .number()
      .int()
      .min(0)
      .max(2 ** 31 - 1),
    fightId: idSchema,
    sessionId: idSchema,
  })
  .partial();

export const GET = campaignRoute({ query: filterSchema }, async ({ campaign, query }) => ({
  entries: await readLog(campaign.id, query),
}));
