import { restoreNow } from '@/lib/server/backups/keeper';
import { requireBackup, requireBackupAccess } from '@/lib/server/backups/manage';
import { fromFile } from '@/lib/server/backups/sources';
import { backupFile } from '@/lib/server/backups/shelf';
import { gmRoute } from '@/lib/server/http';

export const POST = gmRoute({}, async ({ gm, params, request }) => {
  await requireBackupAccess(gm.id);
  const { name } = await requireBackup(params.name);
  return restoreNow(request, fromFile(backupFile(name)));
});
