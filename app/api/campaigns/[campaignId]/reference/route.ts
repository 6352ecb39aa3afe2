import * as z from 'zod';
import { readReference } from '@/lib/server/campaigns/read-reference';
import { campaignRoute } from '@/lib/server/http';

const querySchema = z.object({ kind: z.string(), name: z.string() });

export const GET = campaignRoute({ query: querySchema }, ({ campaign, query }) =>
  readReference(campaign, query.kind, query.name),
);
