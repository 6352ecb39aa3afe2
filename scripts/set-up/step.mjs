import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fingerprint } from './fingerprint.mjs';
import { ROOT } from './paths.mjs';

/** Does a step's work, unless its output is there and was made from the same inputs. */
export async function ensure({ name, doing, inputs, output, work }, root = ROOT) {
  const stamp = path.join(root, 'generated', 'stamps', name);
  const wanted = fingerprint(root, inputs);
  const isMade = existsSync(stamp) && existsSync(path.join(root, output));
  if (isMade && readFileSync(stamp, 'utf8') === wanted) return;

  console.error(`${doing}...`);
  // Work that is interrupted must not pass for the finished work of an earlier run.
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(path.dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}
