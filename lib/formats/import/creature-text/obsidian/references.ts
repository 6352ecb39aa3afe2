// A block may show another creature (`monster:`), or build on others (`extends:`).
import { entriesOf, listOf, pick, wordsOf, type Values } from './values';

export const REFERENCE_KEYS = ['monster', 'creature', 'extends'];

export function basesOf(values: Values): string[] {
  return listOf(pick(values, ...REFERENCE_KEYS))
    .map(wordsOf)
    .filter(Boolean);
}

/** A base's fields under a creature's own, where `actions+` adds to a list and `actions-` takes away. */
export function builtOn(bases: Values[], own: Values): Values {
  const values: Values = new Map(bases.flatMap((base) => [...base]));
  for (const [key, value] of own) {
    if (!/[+-]$/.test(key)) {
      values.set(key, value);
      continue;
    }
    const list = key.slice(0, -1);
    const names = new Set(entriesOf(value).map(({ name, text }) => name || text));
    const kept = listOf(values.get(list)).filter(
      (item) => !names.has(entriesOf([item])[0]?.name ?? ''),
    );
    values.set(list, key.endsWith('+') ? [...kept, ...listOf(value)] : kept);
  }
  return values;
}
