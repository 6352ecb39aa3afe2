import type { WholePrep } from '@/lib/formats/import-request';
import { campaignRoute } from '@/lib/server/http';
import { prepSnapshot } from '@/lib/server/prep/prep-index';

export const GET = campaignRoute({}, async ({ campaign }): Promise<WholePrep> => {
  const { revision, records } = await prepSnapshot(campaign);
  return { revision, records: [...records.values()] };
});
