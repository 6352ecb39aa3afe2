import { requireBackup, requireBackupAccess } from '@/lib/server/backups/manage';
import { fromFile } from '@/lib/server/backups/replacement';
import { restoreLive } from '@/lib/server/backups/restore-live';
import { backupFile } from '@/lib/server/backups/shelf';
import { gmRoute } from '@/lib/server/http';

export const POST = gmRoute({}, async ({ gm, params, request }) => {
  await requireBackupAccess(gm.id);
  const { name } = await requireBackup(params.name);
  return restoreLive(request, fromFile(backupFile(name)));
});
