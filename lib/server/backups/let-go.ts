import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/**
 * libsql keeps a closed database's files open until its statements have been collected. Windows
 * cannot rename an open file, and elsewhere it would go on taking up the disk.
 */
export async function letGoOfClosedFiles(): Promise<void> {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  // The files close in finalisers, which run on a later turn.
  await setTimeout(10);
}
