import { existsSync, readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { StepFailed } from './child.mjs';
import { installFromDebian, onPath } from './debian.mjs';

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debians = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => path.join(DEBIAN_VERSIONS, version, 'bin', 'initdb'));
  const initdb = [...debians, ...onPath(['initdb'])].find((file) => existsSync(file));
  return initdb && path.dirname(realpathSync(initdb));
}

/** The folder that holds `initdb` and `postgres`. It installs them if it must and may. */
export function ensurePostgres() {
  if (!findPrograms()) installFromDebian('postgresql');
  const folder = findPrograms();
  if (folder) return folder;
  throw new StepFailed('This needs the PostgreSQL server. Install it, with initdb on the PATH.');
}
