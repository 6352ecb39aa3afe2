import type { Bases } from '@/lib/engine/reskin/contract';
import type { Action, ActionList, Creature } from '../creature';
import type { EntryChange } from './changes-schema';

export type Wording = Pick<Action, 'name' | 'text'>;

/** An entry of the base, and the name by which a change finds it. */
interface BaseEntry extends Wording {
  key: string;
}

/** An entry as it now stands. */
export interface Entry extends Wording {
  /** Left out of one that the GM added. */
  base?: BaseEntry;
  isRemoved?: boolean;
}

/** Keys are the library's names, since renaming a creature can rename an entry too. */
function baseEntries({ block, original }: Bases<Creature>, list: ActionList): BaseEntry[] {
  const entries = block[list] ?? [];
  const names = entries.map(({ name }, place) => original[list]?.[place]?.name ?? name);
  return entries.map(({ name, text }, place) => {
    const key = names[place] ?? name;
    const namesakes = names.slice(0, place).filter((earlier) => earlier === key).length;
    return { name, text, key: namesakes === 0 ? key : `${key} ${namesakes + 1}` };
  });
}

/** The base's entries that no change names, and then those listed, the removed among them. */
export function entriesOf(
  bases: Bases<Creature>,
  list: ActionList,
  changes: readonly EntryChange[] = [],
): Entry[] {
  const known = baseEntries(bases, list);
  const unnamed = known.filter(({ key }) => !changes.some(({ base }) => base === key));
  const all: EntryChange[] = [...unnamed.map(({ key }) => ({ base: key })), ...changes];
  return all.flatMap((change) => {
    const base = known.find(({ key }) => key === change.base);
    // What the GM wrote outlives the entry that it replaced, such as a trait from a tweak.
    if (!base && (change.removed || (change.name ?? change.text) === undefined)) return [];
    const name = change.name ?? base?.name ?? change.base ?? '';
    return { name, text: change.text ?? base?.text ?? '', base, isRemoved: change.removed };
  });
}

export function isReworded({ name, text, base }: Entry): boolean {
  return base !== undefined && (name !== base.name || text !== base.text);
}

function changeOf({ name, text, base, isRemoved }: Entry): EntryChange {
  if (!base) return { name, text };
  return {
    base: base.key,
    ...(name !== base.name && { name }),
    ...(text !== base.text && { text }),
    ...(isRemoved && { removed: true }),
  };
}

/** What to store for these entries: nothing, if they are just the base's. */
export function entryChanges(
  bases: Bases<Creature>,
  list: ActionList,
  entries: readonly Entry[],
): EntryChange[] | undefined {
  const changes = entries.map(changeOf);
  const unchanged = entriesOf(bases, list).map(changeOf);
  return JSON.stringify(changes) === JSON.stringify(unchanged) ? undefined : changes;
}
