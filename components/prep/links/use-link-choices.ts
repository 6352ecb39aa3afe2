import { useMemo } from 'react';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { sameName } from '@/lib/engine/words';
import { findLinks } from '@/lib/prep/link-search';
import { hintOf, titleOf } from '@/lib/prep/record-words';
import { recordSchema, type RecordKind } from '@/lib/prep/records';
import { useLinkables } from './use-linkables';

export interface LinkChoice {
  key: string;
  /** What the link will show. */
  name: string;
  /** "NPC", or "New NPC". */
  hint: string;
  isNew: boolean;
  /** What was typed after the name, which stays as text. */
  rest: string;
  /** Gives the id to link, having made the record if it is new. Null if that was refused. */
  choose(): string | null;
}

const MOST_FOUND = 6;

/** A name alone is enough for these. */
const MADE_BY_NAME = {
  npc: 'New NPC',
  canon: 'New canon page',
  fact: 'New fact',
  thread: 'New thread',
};

/** What `@` offers for the words typed after it: records to link, and then records to create. */
export function useLinkChoices(query: string): LinkChoice[] {
  const { save } = usePrepActions();
  const name = query.trim();
  const records = usePrepView((view) => view.records);
  const linkables = useLinkables();
  const found = useMemo(() => findLinks(linkables, query).slice(0, MOST_FOUND), [linkables, query]);
  const links = found.map(({ record, rest }) => ({
    key: record.id,
    name: titleOf(record, records),
    hint: hintOf(record, records),
    isNew: false,
    rest,
    choose: () => record.id,
  }));
  const isTaken = found.some(({ record }) =>
    [record.name, titleOf(record, records)].some((each) => sameName(each, name)),
  );
  if (name === '' || isTaken) return links;

  function create(kind: RecordKind): string | null {
    const { data: record } = recordSchema.safeParse({ kind, id: newRecordId(), name });
    return record && save(record) ? record.id : null;
  }
  const makers = Object.entries(MADE_BY_NAME).map(([kind, hint]) => ({
    key: `new ${kind}`,
    name,
    hint,
    isNew: true,
    rest: '',
    choose: () => create(kind as RecordKind),
  }));
  return [...links, ...makers];
}

/** What `[[a name]]` links. It never guesses, and never creates. */
export function namedExactly<Choice extends LinkChoice>(
  choices: Choice[],
  query: string,
): Choice | undefined {
  return choices.find(({ name, isNew }) => !isNew && sameName(name, query.trim()));
}
