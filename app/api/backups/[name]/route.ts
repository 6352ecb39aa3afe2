import { downloadBackup, requireBackup, requireBackupAccess } from '@/lib/server/backups/manage';
import { eraseBackup } from '@/lib/server/backups/shelf';
import { gmRoute } from '@/lib/server/http';

export const GET = gmRoute({}, async ({ gm, params, request }) => {
  await requireBackupAccess(gm.id);
  return downloadBackup(await requireBackup(params.name), request);
});

export const DELETE = gmRoute({}, async ({ gm, params }) => {
  await requireBackupAccess(gm.id);
  await eraseBackup((await requireBackup(params.name)).name);
});
