import { ledgerFilterSchema } from '@/lib/formats/ledger/query';
import { campaignRoute } from '@/lib/server/http';
import { readTrend } from '@/lib/server/ledger/read-reports';

export const GET = campaignRoute({ query: ledgerFilterSchema }, async ({ campaign, query }) => ({
  points: await readTrend(campaign.id, query),
}));
