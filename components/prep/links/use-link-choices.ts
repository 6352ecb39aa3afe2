import { usePanels } from '@/components/rulesets/use-panels';
import { newRecordId, usePrepActions, useRecords } from '@/lib/client/prep';
import { namedAtStart } from '@/lib/prep/markdown/mention';
import { KIND_NAMES } from '@/lib/prep/record-words';
import { recordSchema, type RecordKind } from '@/lib/prep/records';
import { folded, rankByName } from '@/lib/prep/rank-by-name';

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
  const linkable = [
    useRecords('npc'),
    useRecords('canon'),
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
  ].flatMap((records) => [...(records ?? [])]);

  const ranked = rankByName(linkable, name);
  const passed = namedAtStart(linkable, query);
  // "Orla V" is on its way to Orla Venn, even if there is an Orla too.
  const begun = ranked.filter((record) => folded(record.name).startsWith(folded(name)));
  const inOrder = new Set([...begun, ...(passed ? [passed.thing] : []), ...ranked]);
  const found = [...inOrder].slice(0, MOST_FOUND);
  const links = found.map((record) => ({
    key: record.id,
    name: record.name,
    hint: KIND_NAMES[record.kind],
    isNew: false,
    rest: record === passed?.thing ? passed.rest : '',
    choose: () => record.id,
  }));
  const isTaken = found.some((record) => record.name.toLowerCase() === name.toLowerCase());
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
