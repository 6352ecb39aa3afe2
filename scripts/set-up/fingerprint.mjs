import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

const NOT_BUILT_FROM = /\.test\.ts$|^testing$|^\.DS_Store$/;

function filesUnder(root, relative) {
  const stats = statSync(path.join(root, relative), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [relative];
  return readdirSync(path.join(root, relative))
    .filter((name) => !NOT_BUILT_FROM.test(name))
    .sort()
    .flatMap((name) => filesUnder(root, `${relative}/${name}`));
}

/** Changes when a file among the inputs is added, removed, renamed or edited. */
export function fingerprint(root, inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesUnder(root, input))) {
    const bytes = readFileSync(path.join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}
