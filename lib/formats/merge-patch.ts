import { isFields } from '@/lib/engine/fields';

/** A JSON merge patch (RFC 7396): it names only what changes, and null takes a key away. */
export type MergePatch = Record<string, unknown>;

export function merged(target: unknown, patch: unknown): unknown {
  if (!isFields(patch)) return patch;
  const entries = new Map(isFields(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) entries.delete(key);
    else entries.set(key, merged(entries.get(key), value));
  }
  return Object.fromEntries(entries);
}

/** The least patch that makes `before` into `after`. */
export function patchBetween(before: object, after: object): MergePatch {
  const old = new Map<string, unknown>(Object.entries(before));
  const gone = [...old.keys()].filter((key) => !Object.hasOwn(after, key));
  const changed = Object.entries(after).flatMap(([key, value]): [string, unknown][] => {
    const was = old.get(key);
    if (JSON.stringify(was) === JSON.stringify(value)) return [];
    return [[key, isFields(was) && isFields(value) ? patchBetween(was, value) : value]];
  });
  return Object.fromEntries([...gone.map((key) => [key, null]), ...changed]);
}
