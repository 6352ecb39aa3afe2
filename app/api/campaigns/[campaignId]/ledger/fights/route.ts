import { ledgerPageSchema } from '@/lib/formats/ledger/query';
import { campaignRoute } from '@/lib/server/http';
import { readFights } from '@/lib/server/ledger/read-fights';

export const GET = campaignRoute({ query: ledgerPageSchema }, ({ campaign, query }) =>
  readFights(campaign.id, query),
);
