import { chmodSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { filesUnder, nameWithin } from './files';
import { npm } from './programs';

export const PLACES = ['local', 'global'] as const;
export type Place = (typeof PLACES)[number];

export interface Installation {
  /** The project or the prefix, which holds all that npm installed. */
  folder: string;
  /** Tablewright's own folder. */
  root: string;
  /** The `tablewright` that npm linked. */
  command: string;
}

export async function install(source: string, place: Place, folder: string): Promise<Installation> {
  mkdirSync(folder);
  const within = (...parts: string[]): string => path.join(folder, ...parts);
  if (place === 'local') {
    writeFileSync(within('package.json'), '{}');
    await npm(folder, 'install', source);
    const command = within('node_modules', '.bin', 'tablewright');
    return { folder, root: within('node_modules', 'tablewright'), command };
  }
  // Given a git URL and --global, npm runs two installs in one folder at once, which may collide.
  const tarball = source.startsWith('git+')
    ? within((await npm(folder, 'pack', '--silent', source)).trim())
    : source;
  await npm(folder, 'install', '--global', '--prefix', folder, tarball);
  const command = within('bin', 'tablewright');
  return { folder, root: within('lib', 'node_modules', 'tablewright'), command };
}

export function bytesUnder(folder: string): number {
  return filesUnder(folder).reduce((sum, file) => sum + statSync(file).size, 0);
}

function setFolderModes(folder: string, mode: number): void {
  chmodSync(folder, mode);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) setFolderModes(path.join(folder, entry.name), mode);
  }
}

function timesOfChange(folder: string): Map<string, number> {
  return new Map(filesUnder(folder).map((file) => [file, statSync(file).mtimeMs]));
}

/** Permissions do not stop root, so this also looks afterwards for anything that was written. */
export async function whileReadOnly(folder: string, work: () => Promise<void>): Promise<void> {
  const before = timesOfChange(folder);
  setFolderModes(folder, 0o555);
  try {
    await work();
  } finally {
    setFolderModes(folder, 0o755);
  }
  const written = [...timesOfChange(folder)]
    .filter(([file, time]) => before.get(file) !== time)
    .map(([file]) => nameWithin(folder, file));
  if (written.length > 0) throw new Error(`It wrote where it is installed: ${written.join(', ')}`);
}
