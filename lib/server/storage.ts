import { describeAddress } from './database/postgres/address';
import { databaseUrl } from './environment';

/**
 * Opens the data for serving: PostgreSQL if `DATABASE_URL` is set, and otherwise the data folder.
 * Returns where it is, in words that hold no password.
 */
export async function openStorage(chosenFolder: string | undefined): Promise<string> {
  const url = databaseUrl();
  if (url) {
    const { openPostgres } = await import('./database/postgres/open');
    const { joinOtherProcesses } = await import('./live/relay/join');
    await openPostgres(url);
    await joinOtherProcesses(url);
    return describeAddress(url);
  }

  const { resolveDataFolder, serveDataFolder } = await import('./data-folder');
  const dataFolder = resolveDataFolder(chosenFolder);
  await serveDataFolder(dataFolder);
  return dataFolder;
}
