import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { filesUnder, readManifest, serverChunks } from './files';

/** How a Turbopack chunk loads what it has not bundled: `x` requires it and `y` imports it. */
const TURBOPACK_EXTERNAL = /\.[xy]\("([\w@][\w@/.:-]*)"/g;

/** Next asks for these as its peers. */
const PEERS = ['react', 'react-dom'];

function packageNames(specifiers: string[]): string[] {
  const names = specifiers
    .filter((specifier) => /^@?\w/.test(specifier) && !isBuiltin(specifier))
    .map((specifier) => specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/'));
  return [...new Set(names)].sort();
}

/** The packages that these files themselves import, other than for their types. */
export function packagesImportedBy(files: string[]): string[] {
  const { metafile } = buildSync({
    entryPoints: files.map((file, index) => ({ in: file, out: `${index}` })),
    bundle: true,
    external: ['*'],
    format: 'esm',
    platform: 'node',
    outdir: 'unwritten',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  return packageNames(imports.map((each) => each.path));
}

/** What the built command line and the built app load from `node_modules`. */
function packagesNeeded(root: string): string[] {
  const scripts = ['bin', 'dist'].flatMap((folder) => filesUnder(path.join(root, folder)));
  const externals = serverChunks(root)
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(TURBOPACK_EXTERNAL)])
    .map(([, specifier = '']) => specifier);
  const imported = packagesImportedBy([...scripts, path.join(root, 'next.config.js')]);
  return packageNames([...imported, ...externals, ...PEERS]);
}

/** A checkout has every package installed, so only this shows what a user's copy would lack. */
export function undeclaredImports(root: string): string[] {
  const { dependencies = {} } = readManifest(root);
  return packagesNeeded(root)
    .filter((name) => !(name in dependencies))
    .map((name) => `The built code imports ${name}, so it must be in "dependencies".`);
}

export function needlessDependencies(root: string): string[] {
  const needed = packagesNeeded(root);
  return Object.keys(readManifest(root).dependencies ?? {})
    .filter((name) => !needed.includes(name))
    .map((name) => `The built code never imports ${name}, so it belongs in "devDependencies".`);
}
