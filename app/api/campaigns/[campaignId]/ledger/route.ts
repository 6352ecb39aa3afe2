import { ledgerPageSchema } from '@/lib/formats/ledger/query';
import { campaignRoute } from '@/lib/server/http';
import { readEntries } from '@/lib/server/ledger/read-entries';

export const GET = campaignRoute({ query: ledgerPageSchema }, ({ campaign, query }) =>
  readEntries(campaign.id, query),
);
