import { Store } from './store';

export interface Edit {
  /** What undoing it takes back: "deleting Orla Venn". */
  label: string;
  undo: () => void;
  redo: () => void;
}

export interface DatedEdit extends Edit {
  /** The table's revision when it was made, which orders it among the table's own steps. */
  revision: number;
  /** The table's revision when it was last undone. */
  undoneAt?: number;
}

const MOST_REMEMBERED = 200;

/** This tab's prep edits. The table's steps are on the server, and shared by every tab. */
export const edits = new Store<{ done: DatedEdit[]; undone: DatedEdit[] }>({
  done: [],
  undone: [],
});
let tableRevision = (): number => 0;

export function startEditHistory(revisionNow: () => number): void {
  tableRevision = revisionNow;
  edits.set({ done: [], undone: [] });
}

export function rememberEdit(edit: Edit): void {
  const done = [...edits.get().done, { ...edit, revision: tableRevision() }];
  edits.set({ done: done.slice(-MOST_REMEMBERED), undone: [] });
}

export function undoEdit(): void {
  const { done, undone } = edits.get();
  const edit = done.at(-1);
  if (!edit) return;
  // In place, since an edit that is joined to a step changes its own revision.
  edit.undoneAt = tableRevision();
  edits.set({ done: done.slice(0, -1), undone: [...undone, edit] });
  edit.undo();
}

export function redoEdit(): void {
  const { done, undone } = edits.get();
  const edit = undone.at(-1);
  if (!edit) return;
  edits.set({ done: [...done, edit], undone: undone.slice(0, -1) });
  edit.redo();
}

/** For an edit that can no longer be undone or redone as it was remembered. */
export function forgetEdit({ undo }: Edit): void {
  const { done, undone } = edits.get();
  const isOther = (edit: Edit): boolean => edit.undo !== undo;
  edits.set({ done: done.filter(isOther), undone: undone.filter(isOther) });
}
