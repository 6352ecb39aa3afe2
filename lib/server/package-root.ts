import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { shared } from './one-per-process';

/** This code runs from `lib`, `dist` and `.next`, each at a different depth. */
function findPackageRoot(): string {
  let folder = path.dirname(fileURLToPath(import.meta.url));
  while (!existsSync(path.join(/* turbopackIgnore: true */ folder, 'next.config.js'))) {
    const parent = path.dirname(folder);
    if (parent === folder)
      throw new Error("Tablewright's own files are missing. Install it again.");
    folder = parent;
  }
  return folder;
}

/** A file that ships with Tablewright, wherever the command was typed. */
export function assetPath(...parts: string[]): string {
  return path.join(/* turbopackIgnore: true */ shared('package-root', findPackageRoot), ...parts);
}
