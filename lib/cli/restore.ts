import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { ACCESS_KEPT, ACCESS_WENT_BACK, USE_PG_DUMP } from '@/lib/formats/backups';
import { holding, lockFolder } from '@/lib/server/backups/locks';
import { fromFile } from '@/lib/server/backups/sources';
import { restore as restoreFrom } from '@/lib/server/backups/restore';
import { backupFile } from '@/lib/server/backups/shelf';
import { enterDataFolder, resolveDataFolder } from '@/lib/server/data-folder';
import { configure, databaseFile, databaseUrl } from '@/lib/server/environment';

/** A bare name may be one from the backups folder. */
function findFile(typed: string): string {
  const isBare = path.basename(typed) === typed;
  const file = [path.resolve(typed), ...(isBare ? [backupFile(typed)] : [])].find(existsSync);
  if (!file) throw new Error(`There is no file ${typed}.`);
  if (!statSync(file).isFile()) throw new Error(`${typed} is not a file. Name one backup.`);
  if (file === databaseFile()) throw new Error(`${typed} is the database itself. Name a backup.`);
  return file;
}

export async function restore(typed: string, options: { data?: string }): Promise<void> {
  if (databaseUrl()) throw new Error(USE_PG_DUMP);
  const dataFolder = resolveDataFolder(options.data);
  configure({ dataFolder });
  const file = findFile(typed);
  enterDataFolder(dataFolder);

  const release = lockFolder('Restore from its Backups page, or stop it first.');
  const { savedAs, keptAccess } = await holding(release, () => restoreFrom(fromFile(file)));
  console.log(`Restored ${file} into ${dataFolder}`);
  if (savedAs) console.log(`What it replaced is kept as ${backupFile(savedAs)}`);
  console.log(keptAccess ? ACCESS_KEPT : ACCESS_WENT_BACK);
}
