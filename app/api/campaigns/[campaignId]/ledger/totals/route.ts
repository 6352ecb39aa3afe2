import { ledgerFilterSchema } from '@/lib/formats/ledger/query';
import { campaignRoute } from '@/lib/server/http';
import { readTotals } from '@/lib/server/ledger/read-totals';

export const GET = campaignRoute({ query: ledgerFilterSchema }, async ({ campaign, query }) => ({
  totals: await readTotals(campaign.id, query),
}));
