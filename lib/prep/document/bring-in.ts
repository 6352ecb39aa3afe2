import { Fragment, type Node } from '@tiptap/pm/model';
import { ReplaceStep, type Transform } from '@tiptap/pm/transform';
import { diffArrays } from 'diff';
import { nodeOf, tailOf, type SourcedBlock, type Sources, type Written } from './document';
import { piecesOf } from './pieces';

/** Replaces only what differs, so that a caret elsewhere in the block stays where it is. */
function replaceNode(change: Transform, pos: number, old: Node, node: Node): void {
  const start = old.sameMarkup(node) ? old.content.findDiffStart(node.content) : null;
  const end = old.content.findDiffEnd(node.content);
  if (start !== null && end) {
    const overlap = Math.max(0, start - Math.min(end.a, end.b));
    const slice = node.slice(start, end.b + overlap);
    const step = new ReplaceStep(pos + 1 + start, pos + 1 + end.a + overlap, slice);
    if (step.apply(change.doc).doc?.nodeAt(pos)?.eq(node)) return void change.step(step);
  }
  if (!old.eq(node)) change.replaceWith(pos, pos + old.nodeSize, node);
}

/**
 * Brings a document, whose Markdown is `written`, to stand for `markdown` instead. Blocks that are
 * the same in both are not touched, and nor are empty paragraphs, which neither holds.
 */
export function bringIn(
  change: Transform,
  written: Written,
  markdown: string,
  slotNames?: readonly string[],
): Sources {
  const pieces = piecesOf(markdown, slotNames);
  // The same heading is fixed or not by whether it is the first of its name.
  const had = written.blocks.map(
    ({ node, source }) => `${node.type.name === 'slotHeading'} ${source}`,
  );
  const wanted = pieces.map(({ content, source }) => `${content.type === 'slot'} ${source}`);
  const blocks: SourcedBlock[] = [];
  const steps: (() => void)[] = [];
  let [index, reached] = [0, 0];
  let going: Written['blocks'] = [];

  function dropGoing(): void {
    for (const { pos, node } of going) steps.push(() => change.delete(pos, pos + node.nodeSize));
    going = [];
  }

  for (const run of diffArrays(had, wanted)) {
    if (run.removed) {
      going = written.blocks.slice(index, (index += run.count));
      continue;
    }
    if (!run.added) dropGoing();
    for (const piece of pieces.slice(blocks.length, blocks.length + run.count)) {
      const old = run.added ? going.shift() : written.blocks[index++];
      const node = old && !run.added ? old.node : nodeOf(piece, change.doc.type.schema);
      const at = reached;
      if (!old) steps.push(() => change.insert(at, Fragment.from(node)));
      else if (run.added) steps.push(() => replaceNode(change, old.pos, old.node, node));
      if (old) reached = old.pos + old.node.nodeSize;
      blocks.push({ node, source: piece.source, gap: piece.gap });
    }
    dropGoing();
  }
  dropGoing();
  // From the end backwards, so that no step moves the place of one still to come.
  for (const step of steps.reverse()) step();
  return { blocks, tail: tailOf(markdown, pieces) };
}
