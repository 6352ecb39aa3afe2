import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { serverChunks } from './files';

const HASH = /-[0-9a-f]{16}$/;

/** A server may be running from this build, so no file is ever seen half written. */
function rewrite(file: string, change: (text: string) => string): void {
  const before = readFileSync(file, 'utf8');
  const after = change(before);
  if (after === before) return;
  writeFileSync(`${file}.new`, after);
  renameSync(`${file}.new`, file);
}

function linkedNames(root: string): string[] {
  const folder = path.join(root, '.next', 'node_modules');
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) =>
    name.startsWith('@')
      ? readdirSync(path.join(folder, name)).map((inner) => `${name}/${inner}`)
      : [name],
  );
}

/** Turbopack imports `pg` as `pg-587764f78a6c7a9c`, through a link that a tarball cannot hold. */
function unhashExternals(root: string): void {
  const names = linkedNames(root);
  const unhash = (code: string): string =>
    names.reduce((text, name) => text.replaceAll(name, name.replace(HASH, '')), code);
  for (const file of serverChunks(root)) rewrite(file, unhash);
}

/** Next records where it built, and serves without looking there. */
function forgetBuildFolder(root: string): void {
  rewrite(path.join(root, '.next', 'required-server-files.json'), (text) => {
    const manifest = JSON.parse(text);
    const { config } = manifest;
    manifest.appDir = config.outputFileTracingRoot = config.repoRoot = config.turbopack.root = '.';
    return JSON.stringify(manifest);
  });
}

/** Lets Next's build run from any folder, this one included. Doing it again changes nothing. */
export function makePortable(root: string): void {
  unhashExternals(root);
  forgetBuildFolder(root);
}
