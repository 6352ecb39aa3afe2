import { EXPORT_NOTICE_HEADER } from '@/lib/formats/campaign-transfer';
import { exportCampaign } from '@/lib/server/campaigns/export-campaign';
import { campaignRoute } from '@/lib/server/http';

export const GET = campaignRoute({}, async ({ campaign }) => {
  const { zip, notice } = await exportCampaign(campaign);
  const headers = new Headers({
    'Content-Type': 'application/zip',
    'Content-Length': String(zip.length),
    'Content-Disposition': 'attachment; filename="campaign.zip"',
  });
  if (notice) headers.set(EXPORT_NOTICE_HEADER, String(new URLSearchParams({ text: notice })));
  return new Response(zip, { headers });
});
