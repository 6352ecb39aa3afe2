import { ledgerFilterSchema } from '@/lib/formats/ledger/query';
import { campaignRoute } from '@/lib/server/http';
import { exportLedger } from '@/lib/server/ledger/export-ledger';

export const GET = campaignRoute({ query: ledgerFilterSchema }, async ({ campaign, query }) => {
  const headers = {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': 'attachment; filename="ledger.csv"',
  };
  return new Response(await exportLedger(campaign, query), { headers });
});
