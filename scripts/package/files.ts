import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

export interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
}

/** The whole path of each file at any depth. Links are not followed. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return filesUnder(file);
    return entry.isFile() ? [file] : [];
  });
}

/** A path as `files` in package.json would give it. */
export function nameWithin(root: string, file: string): string {
  return path.relative(root, file).replaceAll(path.sep, '/');
}

export function serverChunks(root: string): string[] {
  return filesUnder(path.join(root, '.next', 'server')).filter((file) => file.endsWith('.js'));
}
