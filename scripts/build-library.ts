// Writes each rule set's built-in library. The result is never committed.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import type { BuiltInLibrary } from '@/lib/formats/built-in-library';
import { ruleSetIds } from './set-up/rule-set-ids.mjs';

const root = new URL('../', import.meta.url);
const folder = new URL('generated/library/', root);

/** A rule set's folder is pure, so a library that must read files to be built is kept in scripts. */
async function libraryOf(id: string): Promise<BuiltInLibrary> {
  const usual = `lib/rulesets/${id}/library.ts`;
  const file = [usual, `scripts/library/${id}-library.ts`]
    .map((path) => new URL(path, root))
    .find((url) => existsSync(url));
  if (!file) throw new Error(`The rule set "${id}" needs ${usual}, exporting buildLibrary.`);
  const builder: { buildLibrary(): BuiltInLibrary } = await import(file.href);
  return builder.buildLibrary();
}

mkdirSync(folder, { recursive: true });
for (const id of ruleSetIds()) {
  const library = await libraryOf(id);
  // By way of a draft, so that a build cut short never leaves half a file.
  const draft = new URL(`${id}.${process.pid}.tmp`, folder);
  writeFileSync(draft, JSON.stringify(library));
  renameSync(draft, new URL(`${id}.json`, folder));
  console.log(
    `${id}: ${library.creatures.length} creatures, ${library.conditions.length} conditions`,
  );
}
