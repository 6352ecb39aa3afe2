import type { RootContent } from 'mdast';
import { newBox, textOfNode, writeBox } from '../markdown';

const GM_ONLY = /\bDC ?\d|\bArmou?r Class\b|\bHit Points\b|^\[!/i;

/** A quote is for reading aloud, unless it is a sidebar: one with a title, a table or figures. */
export function isSpokenQuote(node: RootContent): boolean {
  if (node.type !== 'blockquote') return false;
  const [first] = node.children;
  const isProse = node.children.every(({ type }) => type === 'paragraph');
  const isTitled = first?.type === 'paragraph' && first.children[0]?.type === 'strong';
  const text = textOfNode(node);
  return isProse && !isTitled && text.trim() !== '' && !GM_ONLY.test(text);
}

/** The Markdown of a read-aloud with the words of a quote, or of any other prose. */
export function boxOf(source: string, id: string, title = ''): string {
  return writeBox(newBox(id, source.replace(/^ {0,3}> ?/gm, '').trim(), title));
}
