import { plainText } from '../markdown/plain-text';
import { parseTree, walk } from '../markdown/tree';
import { recordsOfKind, type PrepIndex } from '../records';
import type { Fact } from '../records/fact';
import type { Group } from '../records/group';
import { castOf } from './public-names';
import type { Snapshot } from './publish-recap';
import { mentionsIn } from './true-names';

export interface Unmasking {
  alias: string;
  /** What the text calls them. */
  words: string[];
}

function textOf({ title, markdown }: Snapshot): string {
  return `${title}\n\n${plainText(markdown)}`;
}

/** The aliases that the GM's own words may see through. That may be meant, so it is only told. */
export function unmaskedIn(
  snapshot: Snapshot,
  records: PrepIndex,
  restocked: readonly Group[] = [],
): Unmasking[] {
  const found = new Map<string, Set<string>>();
  for (const { of, words } of mentionsIn(textOf(snapshot), castOf(records, restocked))) {
    found.set(of.alias, (found.get(of.alias) ?? new Set<string>()).add(words));
  }
  return [...found].map(([alias, words]) => ({ alias, words: [...words] }));
}

/** Without capitals or punctuation, and padded so that it matches whole words only. */
function bareWords(text: string): string {
  return ` ${text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ')} `;
}

/** The facts not yet learned that players would read, in their own words or in a link's. */
export function secretsIn(
  snapshot: Snapshot,
  draft: string,
  records: PrepIndex,
  learnedIds: readonly string[],
): Fact[] {
  const text = bareWords(textOf(snapshot));
  const links = [...walk(parseTree(draft))].filter((node) => node.type === 'recordLink');
  return recordsOfKind(records, 'fact').filter(({ id, name }) => {
    if (learnedIds.includes(id)) return false;
    const reworded = links.flatMap(({ target, shown }) => (target === id && shown) || []);
    return [name, ...reworded].some((words) => text.includes(bareWords(words)));
  });
}
