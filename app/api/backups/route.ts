import { backUpNow } from '@/lib/server/backups/keeper';
import { describeBackups, requireBackupAccess } from '@/lib/server/backups/manage';
import { gmRoute } from '@/lib/server/http';

export const GET = gmRoute({}, async ({ gm }) => {
  await requireBackupAccess(gm.id);
  return describeBackups();
});

export const POST = gmRoute({}, async ({ gm }) => {
  await requireBackupAccess(gm.id);
  return Response.json(await backUpNow(), { status: 201 });
});
