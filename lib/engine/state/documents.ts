import { isSame } from '@/lib/prep/change';
import type { TableState } from './table-state';

const SINGLE_DOCUMENTS = ['now', 'party', 'progress', 'nights', 'rules', 'clock', 'delve'] as const;

/** Lists in which each entry is a document of its own, by the prefix of its key. */
const LISTS = { fight: 'fights', run: 'runs', site: 'sites' } as const;

export type SingleKey = (typeof SINGLE_DOCUMENTS)[number];
export type ListPrefix = keyof typeof LISTS;

type EntryOf<Prefix extends ListPrefix> = TableState[(typeof LISTS)[Prefix]][number];

/** One document under its key. An entry of a list that is null is absent. */
export type TableDocument =
  | { [Key in SingleKey]: { key: Key; value: TableState[Key] } }[SingleKey]
  | {
      [Prefix in ListPrefix]: { key: `${Prefix}:${string}`; value: EntryOf<Prefix> | null };
    }[ListPrefix];

const PREFIXES = Object.keys(LISTS) as ListPrefix[];

function entriesOf(state: TableState, prefix: ListPrefix): readonly { id: string }[] {
  return state[LISTS[prefix]];
}

/** The documents that a state has, by key. */
function valuesOf(state: TableState): Map<string, unknown> {
  return new Map<string, unknown>([
    ...SINGLE_DOCUMENTS.map((key) => [key, state[key]] as const),
    ...PREFIXES.flatMap((prefix) =>
      entriesOf(state, prefix).map((entry) => [`${prefix}:${entry.id}`, entry] as const),
    ),
  ]);
}

export function allDocuments(state: TableState): TableDocument[] {
  return [...valuesOf(state)].map(([key, value]) => ({ key, value }) as TableDocument);
}

/**
 * The documents of `to` that differ from those of `from`. State is immutable and shares whatever
 * a command left alone, so comparing references is enough.
 */
export function changedDocuments(from: TableState, to: TableState): TableDocument[] {
  const [before, after] = [valuesOf(from), valuesOf(to)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => before.get(key) !== after.get(key))
    .map((key) => ({ key, value: after.get(key) ?? null }) as TableDocument);
}

function withDocument(state: TableState, { key, value }: TableDocument): TableState {
  const prefix = PREFIXES.find((each) => key.startsWith(`${each}:`));
  if (!prefix) return { ...state, [key]: value };
  // An entry keeps its place, so that a list of them does not shuffle as they change.
  const entries: readonly unknown[] = entriesOf(state, prefix);
  const place = entriesOf(state, prefix).findIndex(({ id }) => `${prefix}:${id}` === key);
  const kept = value ? [value] : [];
  const list = place === -1 ? [...entries, ...kept] : entries.toSpliced(place, 1, ...kept);
  return { ...state, [LISTS[prefix]]: list };
}

export function withDocuments(state: TableState, documents: readonly TableDocument[]): TableState {
  return documents.reduce(withDocument, state);
}

/** Puts back each document that was only rewritten as it stood, so that it counts as unchanged. */
export function withoutIdleChanges(from: TableState, to: TableState): TableState {
  const earlier = valuesOf(from);
  const real = changedDocuments(from, to).filter(
    ({ key, value }) => !isSame(value, earlier.get(key) ?? null),
  );
  return withDocuments(from, real);
}
