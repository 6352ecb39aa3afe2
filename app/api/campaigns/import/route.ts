import { ZIP_LIMITS } from '@/lib/formats/zip/limits';
import { importCampaign } from '@/lib/server/campaigns/import-campaign';
import { respondToImport } from '@/lib/server/campaigns/progress-response';
import { gmRoute, readBytes } from '@/lib/server/http';

/** The body is the zip itself. */
export const POST = gmRoute({}, async ({ request, gm }) => {
  const zip = await readBytes(request, ZIP_LIMITS.packedBytes, 'A zip');
  return respondToImport(request, (report) => importCampaign(gm.id, zip, report));
});
