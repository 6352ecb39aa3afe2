import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import type { ReferenceEntry } from '@/lib/formats/search';
import { assetPath } from './package-root';

/** What comes built in with a rule set. Only that rule set knows the shape of its creatures. */
export interface Library {
  creatures: unknown[];
  creature(id: string): unknown | undefined;
  conditions: { name: string; text: string }[];
  reference: ReferenceEntry[];
  attribution: string;
}

const fileSchema = z.object({
  creatures: z.array(z.looseObject({ id: z.string() })),
  conditions: z.array(z.object({ name: z.string(), text: z.string() })),
  reference: z.array(
    z.object({ name: z.string(), kind: z.string(), line: z.string(), text: z.string() }),
  ),
  attribution: z.string(),
});

const libraries = new Map<string, Library>();

export function libraryOf(ruleSetId: string): Library {
  const library = libraries.get(ruleSetId) ?? readLibrary(ruleSetId);
  libraries.set(ruleSetId, library);
  return library;
}

function readLibrary(ruleSetId: string): Library {
  const file = assetPath('generated', 'library', `${ruleSetId}.json`);
  if (!/^[\w-]+$/.test(ruleSetId) || !existsSync(file)) {
    throw new Error(
      `The library for the rule set "${ruleSetId}" is missing. "npm start" builds it.`,
    );
  }
  const contents = fileSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  const byId = new Map(contents.creatures.map((creature) => [creature.id, creature]));
  return { ...contents, creature: (id) => byId.get(id) };
}
