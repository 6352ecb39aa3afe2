// Writes each rule set's built-in library. The result is never committed.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { buildFifthLibrary } from './library/fifth-library';
import { buildOddwaterLibrary } from './library/oddwater-library';

const folder = new URL('../generated/library/', import.meta.url);
const libraries = { fifth: buildFifthLibrary(), oddwater: buildOddwaterLibrary() };

mkdirSync(folder, { recursive: true });
for (const [id, library] of Object.entries(libraries)) {
  // By way of a draft, so that a build cut short never leaves half a file.
  const draft = new URL(`${id}.${process.pid}.tmp`, folder);
  writeFileSync(draft, JSON.stringify(library));
  renameSync(draft, new URL(`${id}.json`, folder));
  console.log(
    `${id}: ${library.creatures.length} creatures, ${library.conditions.length} conditions`,
  );
}
