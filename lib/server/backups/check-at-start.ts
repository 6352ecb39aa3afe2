import { existsSync } from 'node:fs';
import type { Migration } from '../database/migrations';
import { databaseFile } from '../environment';
import { assetPath } from '../package-root';
import { reasonFor, sizeOf } from './disk';
import { examine, type Finding } from './examine';
import { backupFile, backupsFolder, dataFolder, listBackups } from './shelf';

/** After an upgrade, or with a failing disk, the very newest may be of no use. */
async function newestUsable(migrations: Migration[]): Promise<string | undefined> {
  for (const { name, reason } of await listBackups()) {
    if (reason === 'damaged') continue;
    const finding = await examine(backupFile(name), migrations, 'quick').catch(() => undefined);
    if (finding?.state === 'sound') return backupFile(name);
  }
  return undefined;
}

/** A clone puts no command on the PATH. */
function ownCommand(): string {
  const isClone = existsSync(assetPath('lib', 'cli', 'main.ts'));
  return isClone ? `node "${assetPath('bin', 'tablewright.mjs')}"` : 'tablewright';
}

async function wayOut(migrations: Migration[]): Promise<string> {
  const file = await newestUsable(migrations);
  const command = `${ownCommand()} restore "${file ?? 'FILE'}" --data "${dataFolder()}"`;
  return file
    ? `To go back to the newest backup that this version can open, run: ${command}`
    : `There is no usable backup in ${backupsFolder()}. If you keep one elsewhere, run: ${command}`;
}

/** The secret is written once the first database is whole, so an empty one beside it has lost data. */
async function isNewFolder({ state }: Finding, secretFile: string): Promise<boolean> {
  if (state !== 'missing' && state !== 'blank') return false;
  if (state === 'blank' && existsSync(secretFile)) return false;
  return !(await sizeOf(`${databaseFile()}-wal`)) && (await listBackups()).length === 0;
}

/**
 * Throws one line, and changes nothing, unless the database is fit to open. Tells whether it holds
 * data that a migration is about to change.
 */
export async function checkAtStart(
  migrations: Migration[],
  secretFile: string,
): Promise<{ needsUpgrade: boolean }> {
  const cannotOpen = (problem: string): string =>
    `Cannot open the database ${databaseFile()}: ${problem}. Nothing has been changed.`;

  const finding = await examine(databaseFile(), migrations, 'quick').catch((cause: unknown) => {
    throw new Error(cannotOpen(reasonFor(cause)), { cause });
  });
  if (finding.state === 'sound') return { needsUpgrade: finding.pending.length > 0 };
  if (await isNewFolder(finding, secretFile)) return { needsUpgrade: false };
  throw new Error(`${cannotOpen(finding.problem)} ${await wayOut(migrations)}`);
}
