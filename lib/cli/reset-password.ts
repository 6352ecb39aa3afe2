import { existsSync } from 'node:fs';
import { resetPassword as reset } from '@/lib/server/accounts/set-password';
import { openDataFolder, resolveDataFolder } from '@/lib/server/data-folder';
import { closeDatabase } from '@/lib/server/database/database';
import { openPostgres } from '@/lib/server/database/postgres/open';
import { configure, databaseFile, databaseUrl } from '@/lib/server/environment';

function openExistingFolder(chosen: string | undefined): void {
  const dataFolder = resolveDataFolder(chosen);
  configure({ dataFolder });
  if (!existsSync(databaseFile())) {
    throw new Error(`There is no Tablewright data in ${dataFolder}. Name its folder with --data.`);
  }
  openDataFolder(dataFolder);
}

export async function resetPassword(name: string, options: { data?: string }): Promise<void> {
  const url = databaseUrl();
  try {
    if (url) await openPostgres(url);
    else openExistingFolder(options.data);
    console.log(`New password for ${name}: ${await reset(name)}`);
    console.log('Every earlier login is signed out. Choose your own password on the Account page.');
  } finally {
    await closeDatabase();
  }
}
