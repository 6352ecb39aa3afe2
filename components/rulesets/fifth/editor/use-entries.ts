import { refuse } from '@/lib/engine/refusal';
import type { Action, ActionList } from '@/lib/rulesets/fifth/creature';
import { readCreature } from '@/lib/rulesets/fifth/reader';
import {
  entriesOf,
  entryChanges,
  type Entry,
  type Wording,
} from '@/lib/rulesets/fifth/reskin/entries';
import { keysOf } from '@/lib/rulesets/fifth/reskin/entry-edits';
import { tidied } from '@/lib/rulesets/fifth/reskin/figures';
import { useBlock } from './editing';

export type EntryEdit = (entries: Entry[], place: number) => Entry[];

export interface ListedEntry {
  key: string;
  entry: Entry;
  /** As the tracker has it. Undefined once it is removed. */
  action: Action | undefined;
  /** How the tracker would take this wording in its place. */
  read(wording: Wording): Action;
  /** The verb reads on from "Undo". Returns why it was refused, or null. */
  edit(verb: string, change: EntryEdit): string | null;
}

interface Entries {
  listed: ListedEntry[];
  add(wording: Wording): string | null;
}

/** One list of a stat block. Each edit is made to the list as it stands when the edit is saved. */
export function useEntries(list: ActionList): Entries {
  const { block, bases, changes, change } = useBlock();
  const entries = entriesOf(bases, list, changes[list]);
  const kept = entries.filter(({ isRemoved }) => !isRemoved);
  const actions = block[list] ?? [];
  const keys = keysOf(entries);

  function changeList(label: string, edit: (entries: Entry[]) => Entry[]): string | null {
    return change(label, (latest) => {
      const edited = edit(entriesOf(bases, list, latest[list]));
      return tidied({ ...latest, [list]: entryChanges(bases, list, edited) });
    });
  }

  const listed = entries.map((entry, place): ListedEntry => {
    const key = keys[place] ?? '';
    const at = kept.indexOf(entry);
    return {
      key,
      entry,
      action: actions[at],
      read: (wording) =>
        readCreature({ ...block, [list]: actions.with(at, wording) })[list]?.[at] ?? wording,
      edit: (verb, edit) =>
        changeList(`${verb} ${entry.name}`, (latest) => {
          const now = keysOf(latest).indexOf(key);
          return now === -1 ? refuse(`${entry.name} is no longer there.`) : edit(latest, now);
        }),
    };
  });

  return {
    listed,
    add: (wording) => changeList(`adding ${wording.name}`, (latest) => [...latest, wording]),
  };
}
