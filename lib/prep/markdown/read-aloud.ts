import type { Box } from './box';
import { blocksOf } from './parse-page';
import { NO_NAMES, paragraphsOf, type Run } from './plain-text';
import { parseTree } from './tree';

export function boxesOf(markdown: string): Box[] {
  return blocksOf(markdown).flatMap((block) => (block.type === 'readAloud' ? [block.box] : []));
}

function isSpoken({ marks }: Run): boolean {
  return !marks.some(
    (mark) => mark.type === 'image' || (mark.type === 'recordLink' && mark.placed),
  );
}

/** What a link says, given its own wording if it has one. */
export type LinkWords = (id: string, shown: string | null) => string;

function wordsOf({ text, marks }: Run, linkWords: LinkWords): string {
  const link = marks.at(-1);
  return link?.type === 'recordLink' ? linkWords(link.target, link.shown) : text;
}

/**
 * What the players get of a read-aloud: the plain paragraphs of the box, and of the layers whose
 * conditions are named. Null when the page has no such box.
 */
export function spokenText(
  markdown: string,
  blockId: string,
  layers: readonly string[],
  linkWords: LinkWords = (_id, shown) => shown ?? '',
): string[] | null {
  const box = boxesOf(markdown).find(({ id }) => id === blockId);
  if (!box) return null;
  return [box, ...box.layers.filter(({ condition }) => layers.includes(condition))]
    .flatMap(({ spoken }) => paragraphsOf(parseTree(spoken), NO_NAMES))
    .map((runs) => runs.filter(isSpoken).map((run) => wordsOf(run, linkWords)))
    .map((words) => words.join('').trim())
    .filter(Boolean);
}
