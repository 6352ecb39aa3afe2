import { USE_PG_DUMP } from '@/lib/formats/backups';
import { reasonFor } from '@/lib/server/backups/disk';
import { backupFile } from '@/lib/server/backups/shelf';
import { isDamage, takeBackup } from '@/lib/server/backups/take-backup';
import { resolveDataFolder, visitDataFolder } from '@/lib/server/data-folder';
import { databaseUrl } from '@/lib/server/environment';

/** Prints the new file's path and nothing else, so that a script can copy it to another disk. */
export async function backup(options: { data?: string }): Promise<void> {
  if (databaseUrl()) throw new Error(USE_PG_DUMP);
  const { name } = await visitDataFolder(resolveDataFolder(options.data), () =>
    takeBackup('manual').catch((cause: unknown) => {
      const reason = isDamage(cause) ? 'the database is damaged' : reasonFor(cause);
      throw new Error(`The backup was not made: ${reason}.`, { cause });
    }),
  );
  console.log(backupFile(name));
}
