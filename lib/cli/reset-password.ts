import { resetPassword as reset } from '@/lib/server/accounts/set-password';
import { resolveDataFolder, visitDataFolder } from '@/lib/server/data-folder';
import { closeDatabase } from '@/lib/server/database/database';
import { openPostgres } from '@/lib/server/database/postgres/open';
import { databaseUrl } from '@/lib/server/environment';

async function resetIn(name: string, open: () => Promise<void>): Promise<void> {
  try {
    await open();
    console.log(`New password for ${name}: ${await reset(name)}`);
    console.log('Every earlier login is signed out. Choose your own password on the Account page.');
  } finally {
    await closeDatabase();
  }
}

export async function resetPassword(name: string, options: { data?: string }): Promise<void> {
  const url = databaseUrl();
  if (url) await resetIn(name, () => openPostgres(url));
  else await visitDataFolder(resolveDataFolder(options.data), (open) => resetIn(name, open));
}
