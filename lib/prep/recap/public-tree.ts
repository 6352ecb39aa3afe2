import type { Blockquote, Nodes, Root, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { isBox, readBox } from '../markdown/box';
import { textOfNode } from '../markdown/plain-text';
import { parseTree, sourceOf, spanOf } from '../markdown/tree';
import type { PrepIndex } from '../records';
import { linkWords } from './public-names';

const CALLOUT = /^[>\s]*\[![\w-]+\]/m;
const TRAILING_ID = /(^|\n)\^[A-Za-z0-9-]{1,64}\s*$/;

/**
 * Of a read-aloud, only the box's own words are kept, since a layer may never have been read out.
 * A callout of any other kind is the GM's.
 */
function calloutWords(source: string, records: PrepIndex): Blockquote[] {
  if (!isBox(source)) return [];
  const { children } = publicTree(readBox(source, undefined).spoken, records);
  return children.length > 0 ? [{ type: 'blockquote', children } as Blockquote] : [];
}

function isBlank(node: Nodes): boolean {
  if (node.type === 'paragraph' || node.type === 'heading') return textOfNode(node).trim() === '';
  return node.type !== 'tableCell' && 'children' in node && node.children.length === 0;
}

function publicNodes(node: RootContent, markdown: string, records: PrepIndex): RootContent[] {
  if (node.type === 'image') return [];
  if (node.type === 'text') return [{ type: 'text', value: node.value.replace(TRAILING_ID, '') }];
  if (node.type === 'recordLink') {
    if (node.placed) return [];
    return [{ type: 'text', value: linkWords(records, node.target, node.shown) }];
  }
  if (node.type === 'blockquote') {
    const source = sourceOf(markdown, spanOf(node));
    if (CALLOUT.test(source)) return calloutWords(source, records);
  }
  if (!('children' in node)) return [node];

  const children = node.children.flatMap((child) => publicNodes(child, markdown, records));
  // An address may hold an id.
  if (node.type === 'link') return children;
  const kept = { ...node, children } as RootContent;
  return isBlank(kept) ? [] : [kept];
}

/** A page as players may read it: links are words, and what only a GM can use is gone. */
export function publicTree(markdown: string, records: PrepIndex): Root {
  const nodes = parseTree(markdown).children;
  return { type: 'root', children: nodes.flatMap((node) => publicNodes(node, markdown, records)) };
}

export function publicMarkdown(markdown: string, records: PrepIndex): string {
  return toMarkdown(publicTree(markdown, records), { extensions: [gfmToMarkdown()], bullet: '-' });
}
