import { campaignRoute } from '@/lib/server/http';
import { readImportRequest } from '@/lib/server/import/read-request';
import { writeImport } from '@/lib/server/import/write-import';

export const POST = campaignRoute({}, async ({ campaign, request }) =>
  writeImport(campaign, await readImportRequest(request)),
);
