// Runs known-answer files through the app's own rules: npm run vectors -- [FILE...]
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkVector } from './vectors/check-vector';
import { readVectors } from './vectors/read-vectors';

function builtInFiles(): string[] {
  const folder = fileURLToPath(new URL('../vectors', import.meta.url));
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => path.join(folder, name));
}

/** Why each vector in the file failed, or null where it passed. A bad file is one failure. */
function resultsOf(file: string): (string | null)[] {
  try {
    // npm moves to the package's root, but a path means what it meant where it was typed.
    const vectors = readVectors(path.resolve(process.env.INIT_CWD ?? '.', file));
    return vectors
      .map(checkVector)
      .map((fault, index) => fault && `${file}, case ${index + 1}: ${fault}`);
  } catch (error) {
    return [`${file}: ${error instanceof Error ? error.message : String(error)}`];
  }
}

const named = process.argv.slice(2);
const results = (named.length > 0 ? named : builtInFiles()).flatMap(resultsOf);
const faults = results.filter((fault) => fault !== null);

for (const fault of faults) console.error(fault);
console.log(`${results.length - faults.length} passed, ${faults.length} failed`);
process.exitCode = faults.length > 0 ? 1 : 0;
