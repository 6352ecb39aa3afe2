import { blocksOf } from './parse-page';
import { parseTree, walk } from './tree';

/** The records that stand in a page, in its order. */
export function placedIds(markdown: string): string[] {
  const ids = blocksOf(markdown).flatMap((block) => (block.type === 'placed' ? [block.id] : []));
  return [...new Set(ids)];
}

const LIKE_A_LINK = /(?<=\[\[)\s*[A-Za-z0-9-]+/g;

/** All the ids that `linkedIds` gives, and any that only look linked, as in code. It parses nothing. */
export function seeminglyLinkedIds(markdown: string): string[] {
  return (markdown.match(LIKE_A_LINK) ?? []).map((id) => id.trim());
}

/** Every record that a page places, links to or cues. */
export function linkedIds(markdown: string): string[] {
  if (!markdown.includes('[[')) return [];
  const ids = new Set<string>();
  for (const node of walk(parseTree(markdown))) {
    if (node.type === 'recordLink') ids.add(node.target);
  }
  return [...ids];
}
