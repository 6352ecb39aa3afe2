import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fingerprint, glance } from './fingerprint.mjs';
import { ROOT } from './paths.mjs';

/** Several launches may be at it at once, and none must find it half written. */
function keepStamp(stamp, text) {
  const draft = `${stamp}.${process.pid}`;
  try {
    mkdirSync(path.dirname(stamp), { recursive: true });
    writeFileSync(draft, text);
    renameSync(draft, stamp);
  } catch (error) {
    // A built checkout may be served by someone who cannot write in it.
    if (!existsSync(stamp)) throw error;
  }
}

/** Does a step's work, unless its output is there and was made from the same inputs. */
export async function ensure({ name, doing, inputs, output, work, waitsFor = null }, root = ROOT) {
  const stamp = path.join(root, 'generated', 'stamps', name);
  const isMade = existsSync(stamp) && existsSync(path.join(root, output));
  const [madeFrom, lastSeen] = isMade ? readFileSync(stamp, 'utf8').split(' ') : [];
  // Reading every source would be a good part of each launch.
  const seen = glance(root, inputs);
  if (seen === lastSeen) return;

  const wanted = fingerprint(root, inputs);
  if (wanted !== madeFrom) {
    await waitsFor;
    console.error(`${doing}...`);
    // Work that is interrupted must not pass for the finished work of an earlier run.
    rmSync(stamp, { force: true });
    await work();
  } else if (seen === null) return;
  keepStamp(stamp, `${wanted} ${seen}`);
}
