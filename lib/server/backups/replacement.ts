// Makes a private copy of a backup fit to be the database. The backup itself is never opened.
import { open } from 'node:fs/promises';
import type { Migration } from '../database/migrations';
import { migrate } from '../database/sqlite/migrate';
import { RequestError } from '../http/request-error';
import { reasonFor } from './disk';
import { examine } from './examine';
import { letGoOfClosedFiles } from './let-go';
import { runApart } from './run-apart';

/** A campaign's export is the file most easily taken for a backup. */
async function isZip(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(4), 0, 4, 0).finally(() => handle.close());
  return buffer.toString('latin1') === 'PK\x03\x04';
}

function refuse(problem: string): never {
  throw new RequestError(
    400,
    `That file cannot be restored: ${problem}. Nothing has been changed.`,
  );
}

export async function prepareReplacement(copy: string, migrations: Migration[]): Promise<void> {
  if (await isZip(copy)) {
    refuse('it is a zip. Import an exported campaign from the home page, or unzip a backup first');
  }
  const finding = await examine(copy, migrations, 'thorough');
  if (finding.state !== 'sound') refuse(finding.problem);

  // Leaving WAL mode folds a log in, so that the one file is the whole of it.
  const [, gms] = await runApart({
    file: copy,
    writes: true,
    statements: [['PRAGMA journal_mode = DELETE'], ['SELECT 1 FROM Gm LIMIT 1']],
  });
  if (!gms?.length) refuse('it holds no account');

  if (finding.pending.length === 0) return;
  try {
    migrate(copy, migrations);
  } catch (error) {
    refuse(`it could not be brought up to date (${reasonFor((error as Error).cause)})`);
  } finally {
    await letGoOfClosedFiles();
  }
}
