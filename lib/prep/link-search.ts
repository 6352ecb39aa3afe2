import { namedAtStart } from './markdown/mention';
import { folded, rankByName } from './rank-by-name';
import { roomTitle } from '@/lib/places/site';
import type { PrepRecord } from './records';
import type { RoomName } from './records/room';

export type Linkable = Extract<PrepRecord, { name: string }> | RoomName;

export interface FoundLink {
  record: Linkable;
  /** What was typed after the name, which stays as text. */
  rest: string;
}

function namesOf(record: Linkable): string[] {
  return record.kind === 'room' ? [record.name, roomTitle(record)] : [record.name];
}

/** The records that the words after `@` may mean, the likeliest first. Ties keep their order. */
export function findLinks(records: readonly Linkable[], query: string): FoundLink[] {
  const typed = query.trim();
  const names = records.flatMap((record) => namesOf(record).map((name) => ({ record, name })));
  const ranked = rankByName(names, typed);
  const passed = namedAtStart(names, query);
  // "Orla V" is on its way to Orla Venn, even if there is an Orla too.
  const begun = ranked.filter(({ name }) => folded(name).startsWith(folded(typed)));
  const inOrder = [...begun, ...(passed ? [passed.thing] : []), ...ranked];
  return [...new Set(inOrder.map(({ record }) => record))].map((record) => ({
    record,
    rest: record === passed?.thing.record ? passed.rest : '',
  }));
}
