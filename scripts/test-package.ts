// Installs the committed HEAD as a user would, and plays a night on each installed copy.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { bytesUnder, install, PLACES, type Installation } from './package/installation';
import { npm, output } from './package/programs';
import { tour, tryInstallation } from './package/try-installation';
import { ROOT } from './set-up/paths.mjs';
import { ensurePostgres } from './set-up/postgres.mjs';

interface Packed {
  filename: string;
  size: number;
  unpackedSize: number;
  entryCount: number;
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

async function pack(clone: string, scratch: string): Promise<string> {
  console.log('Packing a fresh clone...');
  // Anything else on standard output would break this, as it would a user's script.
  const [packed]: [Packed] = JSON.parse(
    await npm(clone, 'pack', '--json', '--pack-destination', scratch),
  );
  const { filename, size, unpackedSize, entryCount } = packed;
  console.log(`  ${megabytes(size)}, holding ${megabytes(unpackedSize)} in ${entryCount} files`);

  const changed = await output(clone, ['git', 'status', '--short']);
  if (changed) throw new Error(`Packing changed the clone:\n${changed}`);
  tour(path.join(clone, 'bin', 'tablewright.mjs'), scratch, ['sqlite']);
  console.log('  The clone still serves from its own build');
  return path.join(scratch, filename);
}

/** Each gives what to name to `npm install`. */
const SOURCES: Record<string, (clone: string, scratch: string) => Promise<string>> = {
  tarball: pack,
  git: async (clone) => `git+${pathToFileURL(clone)}`,
};

/** npm builds a git URL within its cache. */
async function privateWords(scratch: string): Promise<string[]> {
  const setting = async (name: string): Promise<string> =>
    (await npm(scratch, 'config', 'get', name)).trim();
  return [scratch, await setting('cache'), new URL(await setting('registry')).host];
}

async function trySource(kind: string, scratch: string): Promise<void> {
  const clone = path.join(scratch, 'clone');
  await output(scratch, ['git', 'clone', '--quiet', ROOT, clone]);
  const source = await SOURCES[kind]!(clone, scratch);

  const copies = new Map<string, Installation>();
  for (const place of PLACES) {
    console.log(`Installing from ${kind}, ${place}...`);
    const copy = await install(source, place, path.join(scratch, place));
    console.log(`  ${megabytes(bytesUnder(copy.folder))} with its libraries`);
    copies.set(place, copy);
  }

  rmSync(clone, { recursive: true });
  for (const [place, copy] of copies) {
    console.log(`Using the ${place} copy, with the clone gone...`);
    await tryInstallation(copy, await privateWords(scratch));
    console.log('  Its files, its commands, both databases and a game night passed');
  }
}

async function main(chosen: string[]): Promise<void> {
  const kinds = Object.keys(SOURCES);
  const unknown = chosen.find((kind) => !kinds.includes(kind));
  if (unknown !== undefined) throw new Error(`Name ${kinds.join(' or ')}, not "${unknown}".`);
  ensurePostgres();
  console.log(`Checking ${(await output(ROOT, ['git', 'log', '-1', '--format=%h %s'])).trim()}`);

  for (const kind of chosen.length > 0 ? chosen : kinds) {
    const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'tablewright-package-')));
    try {
      await trySource(kind, scratch);
    } finally {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}

// Ctrl+C ends the program that is running. Its failure then leads to the clearing up.
process.on('SIGINT', () => undefined);

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
