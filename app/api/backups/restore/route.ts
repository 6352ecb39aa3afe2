import { requireBackupAccess } from '@/lib/server/backups/manage';
import { restoreLive } from '@/lib/server/backups/restore-live';
import { fromUpload } from '@/lib/server/backups/upload';
import { gmRoute } from '@/lib/server/http';

export const POST = gmRoute({}, async ({ gm, request }) => {
  await requireBackupAccess(gm.id);
  return restoreLive(request, fromUpload(request));
});
