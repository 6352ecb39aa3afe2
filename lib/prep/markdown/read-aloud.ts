import type { Box } from './box';
import { blocksOf } from './parse-page';
import { NO_NAMES, paragraphsOf, textOfRuns, type NameOf, type Run } from './plain-text';
import { parseTree } from './tree';

export function boxesOf(markdown: string): Box[] {
  return blocksOf(markdown).flatMap((block) => (block.type === 'readAloud' ? [block.box] : []));
}

function isSpoken({ marks }: Run): boolean {
  return !marks.some(
    (mark) => mark.type === 'image' || (mark.type === 'recordLink' && mark.placed),
  );
}

/**
 * What the players get of a read-aloud: the plain paragraphs of the box, and of the layers whose
 * conditions are named. Null when the page has no such box. A link gives its shown text, or else
 * the name from `nameOf`, as the GM reads it.
 */
export function spokenText(
  markdown: string,
  blockId: string,
  layers: readonly string[],
  nameOf: NameOf = NO_NAMES,
): string[] | null {
  const box = boxesOf(markdown).find(({ id }) => id === blockId);
  if (!box) return null;
  return [box, ...box.layers.filter(({ condition }) => layers.includes(condition))]
    .flatMap(({ spoken }) => paragraphsOf(parseTree(spoken), nameOf))
    .map((runs) => textOfRuns(runs.filter(isSpoken)).trim())
    .filter(Boolean);
}
