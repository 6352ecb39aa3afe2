import { isSame } from '@/lib/prep/change';
import type { Fight } from './fight';
import type { TableState } from './table-state';

const SINGLE_DOCUMENTS = ['now', 'party', 'progress', 'nights', 'rules'] as const;

export type SingleKey = (typeof SINGLE_DOCUMENTS)[number];
export type FightKey = `fight:${string}`;

/** One document under its key. A fight that is null is absent. */
export type TableDocument =
  | { [Key in SingleKey]: { key: Key; value: TableState[Key] } }[SingleKey]
  | { key: FightKey; value: Fight | null };

function fightDocument(state: TableState, id: string): TableDocument {
  return { key: `fight:${id}`, value: state.fights.find((fight) => fight.id === id) ?? null };
}

function singleDocument(state: TableState, key: SingleKey): TableDocument {
  return { key, value: state[key] } as TableDocument;
}

export function allDocuments(state: TableState): TableDocument[] {
  return [
    ...SINGLE_DOCUMENTS.map((key) => singleDocument(state, key)),
    ...state.fights.map((fight) => fightDocument(state, fight.id)),
  ];
}

/**
 * The documents of `to` that differ from those of `from`. State is immutable and shares whatever
 * a command left alone, so comparing references is enough.
 */
export function changedDocuments(from: TableState, to: TableState): TableDocument[] {
  const singles = SINGLE_DOCUMENTS.filter((key) => from[key] !== to[key]);
  const fightIds = new Set([...from.fights, ...to.fights].map((fight) => fight.id));
  const fights = [...fightIds].filter(
    (id) => fightDocument(from, id).value !== fightDocument(to, id).value,
  );
  return [
    ...singles.map((key) => singleDocument(to, key)),
    ...fights.map((id) => fightDocument(to, id)),
  ];
}

function isFightDocument(
  document: TableDocument,
): document is Extract<TableDocument, { key: FightKey }> {
  return document.key.startsWith('fight:');
}

function withDocument(state: TableState, document: TableDocument): TableState {
  if (!isFightDocument(document)) return { ...state, [document.key]: document.value };
  // A fight keeps its place, so that a list of them does not shuffle as they change.
  const place = state.fights.findIndex((fight) => `fight:${fight.id}` === document.key);
  const kept = document.value ? [document.value] : [];
  const fights =
    place === -1 ? [...state.fights, ...kept] : state.fights.toSpliced(place, 1, ...kept);
  return { ...state, fights };
}

export function withDocuments(state: TableState, documents: readonly TableDocument[]): TableState {
  return documents.reduce(withDocument, state);
}

/** Puts back each document that was only rewritten as it stood, so that it counts as unchanged. */
export function withoutIdleChanges(from: TableState, to: TableState): TableState {
  const earlier = new Map(changedDocuments(to, from).map(({ key, value }) => [key, value]));
  const real = changedDocuments(from, to).filter(
    ({ key, value }) => !isSame(value, earlier.get(key)),
  );
  return withDocuments(from, real);
}
