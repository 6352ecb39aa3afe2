// Markdown to the editor's document and back. A block that was not touched keeps its bytes.
import type { Node, Schema } from '@tiptap/pm/model';
import { diffArrays } from 'diff';
import { isEmptySlot, piecesOf, type Piece } from './pieces';
import { readBlock } from './read-block';
import { writeBlock } from './write-block';

export interface SourcedBlock {
  node: Node;
  source: string;
  /** The white space above it. */
  gap: string;
}

/** Some Markdown, and the node that each of its blocks stands for. */
export interface Sources {
  blocks: SourcedBlock[];
  /** The white space at the end. */
  tail: string;
}

/** As just written, when each block's place in the document is known too. */
export interface Written extends Sources {
  blocks: (SourcedBlock & { pos: number })[];
}

export const NO_SOURCES: Sources = { blocks: [], tail: '' };

const BLANK_LINE = '\n\n';

export function markdownOf({ blocks, tail }: Sources): string {
  return blocks.map(({ gap, source }) => gap + source).join('') + tail;
}

export function nodeOf(piece: Piece, schema: Schema): Node {
  return schema.nodeFromJSON(readBlock(piece));
}

export function tailOf(markdown: string, pieces: readonly Piece[]): string {
  const last = pieces.at(-1);
  return markdown.slice(last ? last.start + last.source.length : 0);
}

/** An empty page, and each empty slot, is given a paragraph to type in. */
export function readDocument(
  markdown: string,
  schema: Schema,
  slotNames?: readonly string[],
): { doc: Node; sources: Sources } {
  const pieces = piecesOf(markdown, slotNames);
  const blocks = pieces.map((piece) => ({ ...piece, node: nodeOf(piece, schema) }));
  const blank = (): Node => schema.node('paragraph');
  const nodes = blocks.flatMap(({ node }, index) =>
    isEmptySlot(pieces, index) ? [node, blank()] : [node],
  );
  return {
    doc: schema.topNodeType.create(null, nodes.length > 0 ? nodes : blank()),
    sources: { blocks, tail: tailOf(markdown, pieces) },
  };
}

interface Matched extends SourcedBlock {
  pos: number;
  /** Its place among the known blocks, if it is one of them unchanged. */
  known?: number;
}

/** Pairs the document's blocks with the known ones, and writes those that are new or changed. */
function matchBlocks(doc: Node, known: SourcedBlock[], earlier: SourcedBlock[]): Matched[] {
  const matched: Matched[] = [];
  const knownNodes = known.map(({ node }) => node);
  const runs = diffArrays(knownNodes, [...doc.children], { comparator: (a, b) => a.eq(b) });
  // A block that was moved, or changed and changed back, finds its bytes among these.
  const spare = [...known, ...earlier];
  let [index, child, pos] = [0, 0, 0];
  let replaced: SourcedBlock[] = [];
  for (const { added, removed, count } of runs) {
    if (removed) {
      replaced = known.slice(index, (index += count));
      continue;
    }
    for (const node of doc.children.slice(child, (child += count))) {
      if (added) {
        const source = spare.find((block) => block.node.eq(node))?.source ?? writeBlock(node);
        if (source) matched.push({ node, pos, source, gap: replaced.shift()?.gap ?? BLANK_LINE });
      } else {
        const { source, gap } = known[index]!;
        matched.push({ node, pos, source, gap, known: index++ });
      }
      pos += node.nodeSize;
    }
    replaced = [];
  }
  return matched;
}

function staysApart(above: string, gap: string, below: string): boolean {
  const [first, second, third] = piecesOf(above + gap + below);
  return !third && first?.source === above && second?.source === below;
}

/**
 * New neighbours can run together: two lists, or anything under a fence that was never closed.
 * This makes the least change that keeps them apart.
 */
function separate(above: Matched, below: Matched): void {
  if (staysApart(above.source, below.gap, below.source)) return;
  below.gap = BLANK_LINE;
  const waysOf = ({ node, source }: Matched): string[] =>
    [source, writeBlock(node), writeBlock(node, true)].filter(Boolean);
  const pairs = waysOf(above).flatMap((top) => waysOf(below).map((bottom) => ({ top, bottom })));
  const harm = ({ top, bottom }: (typeof pairs)[number]): number =>
    Number(top !== above.source) * 1.5 +
    Number(bottom !== below.source) * (below.known === undefined ? 1 : 2);
  const best = pairs
    .sort((a, b) => harm(a) - harm(b))
    .find(({ top, bottom }) => staysApart(top, BLANK_LINE, bottom));
  if (best) [above.source, below.source] = [best.top, best.bottom];
}

/** `known` is the Markdown as last read or written, and `opened` as the editor first had it. */
export function writeDocument(doc: Node, known: Sources, opened = NO_SOURCES): Written {
  const blocks = matchBlocks(doc, known.blocks, opened.blocks);
  let isAboveRewritten = false;
  blocks.forEach((block, index) => {
    const above = blocks[index - 1];
    if (!above) {
      const lead = known.blocks[0]?.gap ?? '';
      // A byte order mark counts as an indent, which a new first block has not allowed for.
      block.gap = block.known === 0 ? lead : lead.replace(/[^\r\n]+$/, '');
      return;
    }
    if (block.known === 0) block.gap = BLANK_LINE;
    const wereNeighbours = above.known !== undefined && above.known + 1 === block.known;
    const { source } = block;
    if (!wereNeighbours || isAboveRewritten) separate(above, block);
    isAboveRewritten = block.source !== source;
  });
  const wasEmpty = known.blocks.length === 0;
  if (blocks.length === 0) return { blocks, tail: wasEmpty ? known.tail : '' };
  return { blocks, tail: wasEmpty ? '\n' : known.tail };
}
