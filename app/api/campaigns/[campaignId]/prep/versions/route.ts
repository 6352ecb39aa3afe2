import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import { revisionSchema } from '@/lib/prep/protocol';
import { campaignRoute } from '@/lib/server/http';
import { listVersions, readVersion } from '@/lib/server/prep/read-versions';

const querySchema = z.object({ id: idSchema, revision: revisionSchema.optional() });

export const GET = campaignRoute({ query: querySchema }, async ({ campaign, query }) =>
  query.revision === undefined
    ? { versions: await listVersions(campaign.id, query.id) }
    : readVersion(campaign.id, query.id, query.revision),
);
