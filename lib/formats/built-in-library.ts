import type { ReferenceEntry } from './search';

interface Named {
  name: string;
  text?: string;
}

/** What a rule set's `buildLibrary` returns. It is kept on the server, and asked for by the piece. */
export interface BuiltInLibrary<Creature extends { id: string } = { id: string }> {
  creatures: readonly Creature[];
  conditions: { name: string; text: string }[];
  /** What the command bar can look up, besides creatures and the GM's own prep. */
  reference: ReferenceEntry[];
  /** Whose work it is. It stands at the foot of the bestiary. */
  attribution: string;
}

export function entriesOf(kind: string, things: readonly Named[]): ReferenceEntry[] {
  return things.map(({ name, text = '' }) => ({ name, kind, line: '', text }));
}
