import { existsSync } from 'node:fs';
import path from 'node:path';
import { run } from './child.mjs';

/** Where each of these commands would be, if it were on the PATH. */
export function onPath(commands) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return commands.flatMap((command) => folders.map((folder) => path.join(folder, command)));
}

/** For a step whose failure the next one may get round, or explain better. */
export function attempt(work) {
  try {
    work();
  } catch (error) {
    console.error(error.message);
  }
}

/** Does nothing unless this is root on a system with apt. The caller looks for the program after. */
export function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !onPath(['apt-get']).some((file) => existsSync(file))) return;
  console.error(`Installing ${name} with apt-get...`);
  const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, though the one that matters may have been read.
  attempt(() => run('apt-get update', 'apt-get', ['update'], options));
  const install = ['install', '-y', '--no-install-recommends', name];
  attempt(() => run('apt-get', 'apt-get', install, options));
}
