import { Store } from './store';

export interface Notice {
  id: number;
  message: string;
  /** A refusal is a problem that holds only for the table as it stood. */
  kind: 'problem' | 'refusal' | 'done';
}

const SHOWN_FOR_MS = 7000;
const MOST_AT_ONCE = 3;

export const notices = new Store<Notice[]>([]);
let lastId = 0;

export function dismissNotice(id: number): void {
  notices.set(notices.get().filter((notice) => notice.id !== id));
}

/** For when the GM has put right what was refused. */
export function dismissProblems(): void {
  notices.set(notices.get().filter(({ kind }) => kind === 'done'));
}

/** For an undo, after which "Deleted. Undo brings it back" would ask for a second one. */
export function dismissDone(): void {
  notices.set(notices.get().filter(({ kind }) => kind !== 'done'));
}

/** The ids of the refusals that are showing. */
export function shownRefusals(): number[] {
  return notices.get().flatMap(({ id, kind }) => (kind === 'refusal' ? id : []));
}

/** Tells the GM something in passing, such as why a command was refused. */
export function notify(message: string, kind: Notice['kind'] = 'problem'): void {
  const id = ++lastId;
  const others = notices.get().filter((notice) => notice.message !== message);
  notices.set([...others, { id, message, kind }].slice(-MOST_AT_ONCE));
  setTimeout(() => dismissNotice(id), SHOWN_FOR_MS);
}
