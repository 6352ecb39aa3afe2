import type { RootContent } from 'mdast';
import { parseTree } from '@/lib/prep/markdown';

/** What marks a quotation as a box, and the line that gives the box its id. */
const BOX_MARKS = /(?<=^> ?)\[![\w-]+\] ?|^\^[\w-]+$/gm;

/** A page's words, without its machinery or the headings of its empty slots. */
export function blocksToShow(markdown: string): RootContent[] {
  return parseTree(markdown.replace(BOX_MARKS, '')).children.filter((node, place, nodes) => {
    if (node.type !== 'heading') return true;
    const next = nodes[place + 1];
    return next !== undefined && (next.type !== 'heading' || next.depth > node.depth);
  });
}
