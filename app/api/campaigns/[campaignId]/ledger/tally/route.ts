import { ledgerFilterSchema } from '@/lib/formats/ledger/query';
import { campaignRoute } from '@/lib/server/http';
import { readTally } from '@/lib/server/ledger/read-reports';

export const GET = campaignRoute({ query: ledgerFilterSchema }, async ({ campaign, query }) => ({
  tally: await readTally(campaign.id, query),
}));
