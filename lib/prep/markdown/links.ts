import { blocksOf } from './parse-page';
import { parseTree, walk } from './tree';

/** The records that stand in a page, in its order. */
export function placedIds(markdown: string): string[] {
  const ids = blocksOf(markdown).flatMap((block) => (block.type === 'placed' ? [block.id] : []));
  return [...new Set(ids)];
}

/** Every record that a page places, links to or cues. */
export function linkedIds(markdown: string): string[] {
  // Opening a site asks this of every room, and parsing them all is slow.
  if (!markdown.includes('[[')) return [];
  const ids = new Set<string>();
  for (const node of walk(parseTree(markdown))) {
    if (node.type === 'recordLink') ids.add(node.target);
  }
  return [...ids];
}
