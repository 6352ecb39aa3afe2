import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runNpm } from './child.mjs';
import { ROOT } from './paths.mjs';

/** npm hands its flags down to scripts, and those of `npm install --global` are not meant for us. */
const IN_THIS_FOLDER = ['--global=false', '--location=project', '--dry-run=false'];

function packagesIn(file) {
  return JSON.parse(readFileSync(file, 'utf8')).packages;
}

/** npm records what it installed, once it has finished, in a second lock file. */
export function isInstalled(root) {
  const record = path.join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(path.join(root, 'package-lock.json'))).every(
    ([folder, wanted]) => {
      if (folder === '') return true;
      // Optional packages include the native builds for every other platform.
      return folder in installed ? installed[folder].version === wanted.version : wanted.optional;
    },
  );
}

export function install() {
  if (isInstalled(ROOT)) return;
  console.error('Installing libraries...');
  // No library needs its install script, and Prisma's would download an engine that is not used.
  const flags = ['--include=dev', '--include=optional', '--ignore-scripts', ...IN_THIS_FOLDER];
  runNpm(['ci', ...flags], { quiet: true });
}
