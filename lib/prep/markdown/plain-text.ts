import type { Nodes, PhrasingContent } from 'mdast';
import { parseTree } from './tree';

/** The name that a link to this record shows. */
export type NameOf = (id: string) => string;

export const NO_NAMES: NameOf = () => '';

/** Words, with the emphasis and links that hold them, outermost first. */
export interface Run {
  text: string;
  marks: readonly PhrasingContent[];
}

export function ownText(node: PhrasingContent, nameOf: NameOf): string {
  if (node.type === 'recordLink') return node.shown ?? nameOf(node.target);
  if (node.type === 'image') return node.alt || 'image';
  if (node.type === 'break') return '\n';
  // A line ending in the source is only a wrap.
  return 'value' in node ? node.value.replace(/\r\n?|\n/g, ' ') : '';
}

function inlineRuns(node: PhrasingContent, nameOf: NameOf, marks: PhrasingContent[]): Run[] {
  const own = node.type === 'text' || node.type === 'break' ? marks : [...marks, node];
  if ('children' in node) return node.children.flatMap((child) => inlineRuns(child, nameOf, own));
  return [{ text: ownText(node, nameOf), marks: own }];
}

/** The runs of each paragraph, heading, cell or block of code under a node. */
export function paragraphsOf(node: Nodes, nameOf: NameOf): Run[][] {
  if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell') {
    return [node.children.flatMap((child) => inlineRuns(child, nameOf, []))];
  }
  if (node.type === 'code') return [[{ text: node.value, marks: [] }]];
  return 'children' in node ? node.children.flatMap((child) => paragraphsOf(child, nameOf)) : [];
}

export function textOfRuns(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}

/** What a reader sees, with a blank line between paragraphs. */
export function textOfNode(node: Nodes, nameOf: NameOf = NO_NAMES): string {
  return paragraphsOf(node, nameOf).map(textOfRuns).join('\n\n');
}

export function plainText(markdown: string, nameOf: NameOf = NO_NAMES): string {
  return textOfNode(parseTree(markdown), nameOf);
}
