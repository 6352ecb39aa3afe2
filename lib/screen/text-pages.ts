import type { PublicBlock, PublicRun } from './public-view';

/** About what a TV holds of text that can be read from three metres. */
const LINES_ON_A_PAGE = 13;
const LETTERS_ON_A_LINE = 68;
const GAP_IN_LINES = 0.5;
const AFTER_A_SENTENCE = /(?<=[.!?…]["'”’]?\s|\n)/;

function linesOf(runs: readonly PublicRun[]): number {
  const text = runs.map((run) => run.text).join('');
  const heights = text.split('\n').map(({ length }) => Math.ceil(length / LETTERS_ON_A_LINE));
  return heights.reduce((sum, height) => sum + height, GAP_IN_LINES);
}

/** A block too long for a page of its own is cut between sentences. */
function inPieces(block: PublicBlock): PublicBlock[] {
  if (linesOf(block.runs) <= LINES_ON_A_PAGE) return [block];
  const sentences = block.runs.flatMap((run) =>
    run.text.split(AFTER_A_SENTENCE).map((text) => ({ ...run, text })),
  );
  const pieces: PublicRun[][] = [];
  for (const sentence of sentences) {
    const piece = pieces.at(-1);
    if (piece && linesOf([...piece, sentence]) <= LINES_ON_A_PAGE) piece.push(sentence);
    else pieces.push([sentence]);
  }
  return pieces.map((runs) => ({ ...block, runs }));
}

/** There is always at least one page, and a heading stays with what follows it. */
export function inPages(blocks: readonly PublicBlock[]): PublicBlock[][] {
  const pages: PublicBlock[][] = [];
  let page: PublicBlock[] = [];
  for (const block of blocks.flatMap(inPieces)) {
    const lines = [...page, block].reduce((sum, { runs }) => sum + linesOf(runs), 0);
    const lastText = page.findLastIndex(({ kind }) => kind !== 'heading');
    if (lines > LINES_ON_A_PAGE && lastText >= 0) {
      pages.push(page.slice(0, lastText + 1));
      page = page.slice(lastText + 1);
    }
    page.push(block);
  }
  return [...pages, page];
}
