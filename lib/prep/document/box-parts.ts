// Players see a read-aloud's body and layers. Its title, conditions and cues, and the prose round
// it, are the GM's alone, so no edit may join the words of one part to another.
import type { Node, ResolvedPos } from '@tiptap/pm/model';
import { Selection, type Transaction } from '@tiptap/pm/state';
import type { Transform } from '@tiptap/pm/transform';

const ONE_LINE = ['boxTitle', 'condition', 'cue'];
const PARTS = [...ONE_LINE, 'readAloud', 'boxBody', 'layer'];
/** A page is whole without these. */
const OPTIONAL = ['readAloud', 'layer', 'cue'];

export function isOneLine(node: Node): boolean {
  return ONE_LINE.includes(node.type.name);
}

export function isPart(node: Node): boolean {
  return PARTS.includes(node.type.name);
}

/** The innermost part of a read-aloud, or outside any, the page. */
function partAt($pos: ResolvedPos): { name: string; start: number } {
  let { depth } = $pos;
  while (depth > 0 && !isPart($pos.node(depth))) depth -= 1;
  return { name: $pos.node(depth).type.name, start: $pos.start(depth) };
}

export function crossesParts({ $from, $to }: Selection): boolean {
  return partAt($from).start !== partAt($to).start;
}

interface Stretch {
  from: number;
  to: number;
}

/** Cuts a selection into stretches that each lie within one part. */
function stretchesIn(holder: Node, start: number, selected: Stretch): Stretch[] {
  const stretches: Stretch[] = [];
  let prose: Stretch | undefined;
  holder.forEach((child, offset) => {
    const [before, after] = [start + offset, start + offset + child.nodeSize];
    const [from, to] = [Math.max(before, selected.from), Math.min(after, selected.to)];
    if (from >= to) return;
    if (isPart(child)) {
      prose = undefined;
      const goesWhole = from === before && to === after && OPTIONAL.includes(child.type.name);
      stretches.push(...(goesWhole ? [{ from, to }] : stretchesIn(child, before + 1, selected)));
    } else if (prose) prose.to = to;
    else stretches.push((prose = { from, to }));
  });
  return stretches;
}

/** Deletes what is selected from each part by itself, and leaves the caret where it began. */
export function clearEachPart(tr: Transaction): Transaction {
  const { selection, doc } = tr;
  for (const { from, to } of stretchesIn(doc, 0, selection).reverse()) tr.delete(from, to);
  return tr.setSelection(Selection.near(tr.doc.resolve(selection.from)));
}

/** Whether any words that outlast a change end up in another kind of part. */
export function movesWordsBetweenParts({ before, doc, mapping }: Transform): boolean {
  const from = before.content.findDiffStart(doc.content);
  if (from === null) return false;
  const to = Math.max(from, before.content.findDiffEnd(doc.content)?.a ?? from);
  let hasMoved = false;
  // A join carries along the rest of its line, so each line's last letter tells.
  before.nodesBetween(from, to, (node, pos) => {
    if (!node.isTextblock) return true;
    const end = pos + node.nodeSize - 1;
    const now = mapping.mapResult(end, -1);
    if (node.childCount === 0 || now.deleted) return false;
    hasMoved ||= partAt(before.resolve(end)).name !== partAt(doc.resolve(now.pos)).name;
    return false;
  });
  return hasMoved;
}
