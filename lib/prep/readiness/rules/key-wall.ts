import type { Nodes } from 'mdast';
import { textOfNode } from '../../markdown';
import { walk } from '../../markdown/tree';
import type { Fault } from '../fault';
import { linesOf } from '../lines';
import { withoutSpeech, wordsOf } from '../prose/sentences';
import { ANY_NAME, type WrittenBlock } from '../written-blocks';

/** About eight lines of a room's entry beside the map. */
const MOST_IN_A_PARAGRAPH = 80;
/** Cutting a wall into paragraphs gives the eye nothing to land on. */
const MOST_IN_A_RUN = 150;

const FIX =
  'Give each thing a line of its own under a bold name, and nest what a closer look finds.';

/** A letter or a speech is read out whole, and need not be scanned. */
function wordCount(text: string): number {
  return wordsOf(withoutSpeech(text)).length;
}

function longestIn(node: Nodes): number {
  const lines = linesOf(node).filter(({ cells }) => !cells);
  return lines.reduce((most, { text }) => Math.max(most, wordCount(text)), 0);
}

/** The words of a paragraph with no bold or link in it, and 0 for anything else. */
function plainWords(written: WrittenBlock | undefined): number {
  const node = written?.block.type === 'text' ? written.block.node : undefined;
  if (node?.type !== 'paragraph' || linesOf(node).length > 1) return 0;
  const hasLandmark = [...walk(node)].some(
    ({ type }) => type === 'strong' || type === 'recordLink',
  );
  const count = hasLandmark ? 0 : wordCount(textOfNode(node, ANY_NAME));
  // A longer one has a finding of its own.
  return count > MOST_IN_A_PARAGRAPH ? 0 : count;
}

/** The words in the plain paragraphs that start here. A run is told once, at its first. */
function runFrom(blocks: readonly WrittenBlock[], index: number): number {
  const goesOn = (at: number): boolean =>
    !blocks[at]?.opensSlot && plainWords(blocks[at - 1]) > 0 && plainWords(blocks[at]) > 0;
  if (goesOn(index)) return 0;
  let words = plainWords(blocks[index]);
  for (let at = index + 1; goesOn(at); at += 1) words += plainWords(blocks[at]);
  return words;
}

export function keyWallFaults(blocks: readonly WrittenBlock[], index: number): Fault[] {
  const block = blocks[index]?.block;
  if (block?.type !== 'text') return [];
  const longest = longestIn(block.node);
  if (longest > MOST_IN_A_PARAGRAPH) {
    const why = `${longest} words run on without a break, and at the table you will lose one of them.`;
    return [{ rule: 'key-wall', why, fix: FIX }];
  }
  const run = runFrom(blocks, index);
  if (run <= MOST_IN_A_RUN) return [];
  const why = `${run} words of prose have no bold name, list or heading to find your place by.`;
  return [{ rule: 'key-wall', why, fix: FIX }];
}
