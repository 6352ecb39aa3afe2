import { checked } from '@/lib/engine/parse-once';
import type { Naming } from '@/lib/engine/reskin/contract';
import { withNewName } from '@/lib/engine/reskin/new-name';
import { ACTION_LISTS } from '../creature';
import { changesSchema, type Changes, type EntryChange } from './changes-schema';

/** The names that the GM gave to entries stay, since other entries call on them. */
export function renameInChanges(stored: unknown, from: Naming, to: Naming): Changes {
  const changes = checked(changesSchema, stored);
  const renamed = (entry: EntryChange): EntryChange =>
    entry.text ? { ...entry, text: withNewName(entry.text, from, to) } : entry;
  for (const list of ACTION_LISTS) {
    if (changes[list]) changes[list] = changes[list].map(renamed);
  }
  return changes;
}
