import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

const NOT_BUILT_FROM = /\.test\.ts$|^testing$|^\.DS_Store$/;

function filesUnder(root, relative) {
  const stats = statSync(path.join(root, relative), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [{ file: relative, stats }];
  return readdirSync(path.join(root, relative))
    .filter((name) => !NOT_BUILT_FROM.test(name))
    .sort()
    .flatMap((name) => filesUnder(root, `${relative}/${name}`));
}

/** A write this recent may be followed by another that the file system gives the same time. */
const SETTLED_MS = 2000;

/**
 * Like `fingerprint`, but it reads no file, and so also changes when one is merely touched. Null
 * when it cannot be trusted.
 */
export function glance(root, inputs) {
  const files = inputs.flatMap((input) => filesUnder(root, input));
  if (files.some(({ stats }) => stats.ctimeMs > Date.now() - SETTLED_MS)) return null;
  const seen = files.map(({ file, stats }) => [file, stats.size, stats.mtimeMs, stats.ctimeMs]);
  return createHash('sha256').update(seen.join('\0')).digest('hex');
}

/** Changes when a file among the inputs is added, removed, renamed or edited. */
export function fingerprint(root, inputs) {
  const hash = createHash('sha256');
  for (const { file } of inputs.flatMap((input) => filesUnder(root, input))) {
    const bytes = readFileSync(path.join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}
