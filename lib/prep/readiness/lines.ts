import type { Nodes, Paragraph } from 'mdast';
import { spanOf, textOfNode, type Span } from '../markdown';
import { evenText } from './prose/sentences';
import { byIdentity } from './remember';
import { ANY_NAME } from './written-blocks';

/** One entry as a GM sees it: a paragraph, an item of a list, or a row of a table. */
export interface Line {
  text: string;
  span: Span;
  /** A row's cells, by the heads of their columns. */
  cells?: [head: string, text: string][];
}

function textOf(node: Nodes): string {
  return evenText(textOfNode(node, ANY_NAME));
}

/** People who write by hand put one entry on each line. A wrapped line goes on in lower case. */
function linesOfParagraph(node: Paragraph): Line[] {
  const span = spanOf(node);
  const children = node.children.flatMap((child): Paragraph['children'] =>
    child.type === 'text'
      ? child.value
          .split(/(\n)/)
          .map((value) => (value === '\n' ? { type: 'break' } : { type: 'text', value }))
      : [child],
  );
  const lines = textOf({ ...node, children }).split('\n');
  if (lines.some((line) => /^\p{Ll}/u.test(line))) return [{ text: lines.join(' '), span }];
  return lines.map((text, index) => ({ text, span: { ...span, line: span.line + index } }));
}

/** Quotations are left out, as spoken text, and so are headings and code. */
export const linesOf: (node: Nodes) => Line[] = byIdentity((node: Nodes): Line[] => {
  if (node.type === 'paragraph') return linesOfParagraph(node);
  if (node.type === 'list' || node.type === 'listItem') return node.children.flatMap(linesOf);
  if (node.type !== 'table') return [];
  const [heads = [], ...rows] = node.children.map((row) => row.children.map(textOf));
  return rows.map((row, index) => ({
    text: row.join(' · '),
    span: spanOf(node.children[index + 1] ?? node),
    cells: heads.map((head, column) => [head, row[column] ?? '']),
  }));
});
