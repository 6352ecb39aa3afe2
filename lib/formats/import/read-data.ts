import { isFields } from '@/lib/engine/fields';
import { addTo } from '@/lib/engine/grouping';
import { counted, listOf } from '@/lib/engine/words';
import { DATA_READERS } from './readers';
import type { DataReader, Found, Source } from './reading';

const MOST_NAMED = 3;

interface Sorted {
  byReader: Map<DataReader, Record<string, unknown>[]>;
  /** The names of records in a list that no reader would have. */
  strangers: string[];
}

/** Looks through whatever a file wraps its records in. Returns whether it found any. */
function sortRecords(value: unknown, sorted: Sorted, isListed = false): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const reader = isFields(value) && DATA_READERS.find(({ fits }) => fits(value));
  if (reader) {
    addTo(sorted.byReader, reader, value as Record<string, unknown>);
    return true;
  }
  const strangersBefore = sorted.strangers.length;
  const finds = Object.values(value).map((inner) =>
    sortRecords(inner, sorted, Array.isArray(value)),
  );
  if (finds.includes(true)) return true;
  const name = isFields(value) && (value.name ?? value.Name);
  // Its own parts, such as its actions, are no further strangers.
  if (isListed && typeof name === 'string')
    sorted.strangers.splice(strangersBefore, Infinity, name);
  return false;
}

function strangersWords(names: string[]): string {
  const named = names.slice(0, MOST_NAMED).map((name) => `“${name.slice(0, 60)}”`);
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  const count = counted(names.length, 'record');
  return `Left out, as no creature, hero, table or dungeon of a known format (${count}): ${listOf([...named, ...rest])}.`;
}

/** What each format's reader makes of the records in parsed JSON or YAML. */
export function readData(source: Source, whole: unknown): (Found & { format?: string })[] {
  const sorted: Sorted = { byReader: new Map(), strangers: [] };
  if (!sortRecords(whole, sorted)) return [];
  const found = [...sorted.byReader].map(([{ format, read }, records]) => ({
    ...read(records, { ...source, whole }),
    format,
  }));
  if (sorted.strangers.length === 0) return found;
  return [...found, { warnings: [{ message: strangersWords(sorted.strangers) }] }];
}
