import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { readManifest } from './files';
import type { Installation } from './installation';
import { output } from './programs';

const WEATHER = '# Weather\n\n| d4 | Sky |\n| --- | --- |\n| 1-3 | Rain |\n| 4 | Hail |\n';

/** Runs the subcommands through the link that npm made, from a folder of the user's own. */
export async function tryCommands({ root, command }: Installation, cwd: string): Promise<void> {
  const tablewright = (...args: string[]): Promise<string> => output(cwd, [command, ...args]);
  const json = async <T>(...args: string[]): Promise<T> =>
    JSON.parse(await tablewright(...args, '--json'));

  assert.equal(await tablewright('--version'), `${readManifest(root).version}\n`);
  assert.deepEqual(await json('roll', '3d1+4'), { totals: [7] });
  assert.match(await tablewright('bestiary', 'goblin'), /Nimble Escape/);

  const sample = path.join(root, 'content', 'samples', 'the-honey-debt');
  assert.deepEqual(await json('check', sample), { findings: [] });

  writeFileSync(path.join(cwd, 'weather.md'), WEATHER);
  const { tables } = await json<{ tables: { name: string }[] }>('convert', 'weather.md');
  assert.deepEqual(
    tables.map(({ name }) => name),
    ['Weather'],
  );
}
