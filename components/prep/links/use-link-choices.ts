import { useParams } from 'next/navigation';
import { usePanels } from '@/components/rulesets/use-panels';
import { newRecordId, usePrepActions, useRecords } from '@/lib/client/prep';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { sameName } from '@/lib/engine/words';
import { byKey } from '@/lib/places/site';
import { findLinks } from '@/lib/prep/link-search';
import { hintOf, titleOf } from '@/lib/prep/record-words';
import { recordSchema, type RecordKind } from '@/lib/prep/records';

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
  const shipped = usePanels().books?.shipped ?? [];
  const name = query.trim();
  const records = usePrepView((view) => view.records);
  const { siteId } = useParams<{ siteId?: string }>();
  const rooms = useRecords('room')?.toSorted(byKey) ?? [];
  const linkable = [
    // In a site, its own rooms are the likeliest to be meant.
    rooms.filter((room) => room.siteId === siteId),
    useRecords('npc'),
    useRecords('canon'),
    useRecords('site'),
    useRecords('scene'),
    useRecords('fight'),
    useRecords('check'),
    useRecords('rules'),
    useRecords('excerpt'),
    // An edited copy of one of the rules' own books lasts only until the GM goes back to theirs.
    useRecords('book')?.filter((book) => !shipped.some(({ id }) => id === book.id)),
    useRecords('fact'),
    useRecords('thread'),
    useRecords('reward'),
    useRecords('creature'),
    useRecords('session'),
    useRecords('image'),
    useRecords('group'),
    rooms.filter((room) => room.siteId !== siteId),
  ].flatMap((kind) => [...(kind ?? [])]);

  const found = findLinks(linkable, query).slice(0, MOST_FOUND);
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
