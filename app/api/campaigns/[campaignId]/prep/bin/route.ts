import * as z from 'zod';
import { revisionSchema } from '@/lib/prep/protocol';
import { campaignRoute } from '@/lib/server/http';
import { eraseBinEntry, listBin, openBinEntry } from '@/lib/server/prep/bin';
import { prepChanged } from '@/lib/server/screen/prep-changed';

const entrySchema = z.object({ revision: revisionSchema });

export const GET = campaignRoute({ query: entrySchema.partial() }, async ({ campaign, query }) =>
  query.revision === undefined
    ? { entries: await listBin(campaign.id) }
    : openBinEntry(campaign.id, query.revision),
);

export const DELETE = campaignRoute({ query: entrySchema }, async ({ campaign, query }) => {
  await eraseBinEntry(campaign.id, query.revision);
  await prepChanged(campaign.id);
  return {};
});
