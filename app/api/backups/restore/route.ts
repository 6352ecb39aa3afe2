import { restoreNow } from '@/lib/server/backups/keeper';
import { requireBackupAccess } from '@/lib/server/backups/manage';
import { fromUpload } from '@/lib/server/backups/sources';
import { gmRoute } from '@/lib/server/http';

export const POST = gmRoute({}, async ({ gm, request }) => {
  await requireBackupAccess(gm.id);
  return restoreNow(request, fromUpload(request));
});
