import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { checkSourceNesting, checkTreeNesting } from './nesting';
import { joinTrees, splitPassages } from './passages';
import { RecentTrees } from './recent-trees';
import { recordLinkFromMarkdown, recordLinkSyntax } from './record-link';

/** Where something stands in its page. Offsets count from 0, and lines from 1. */
export interface Span {
  start: number;
  end: number;
  line: number;
}

/**
 * HTML stays text. So do definitions and footnotes, which would let one block change the meaning
 * of another, and bare addresses, inside which an escape does not work.
 */
const LEFT_AS_TEXT = [
  'htmlFlow',
  'htmlText',
  'definition',
  'gfmFootnoteDefinition',
  'protocolAutolink',
  'wwwAutolink',
  'emailAutolink',
];

const OPTIONS = {
  extensions: [gfm(), recordLinkSyntax, { disable: { null: LEFT_AS_TEXT } }],
  mdastExtensions: [
    ...gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
    recordLinkFromMarkdown,
  ],
};

const LONG_PAGE = 4000;

const pages = new RecentTrees(1000);
const passages = new RecentTrees(10_000);

export function parseWhole(markdown: string): Root {
  checkSourceNesting(markdown);
  // The parser would skip a byte order mark, and every offset would then be one short.
  const tree = fromMarkdown(markdown.replace(/^\uFEFF/, ' '), OPTIONS);
  checkTreeNesting(tree);
  return tree;
}

/** The same tree as `parseWhole` gives. After an edit, only the passage that changed is parsed. */
export function parseByPassage(markdown: string): Root {
  return joinTrees(splitPassages(markdown).map((passage) => passages.of(passage, parseWhole)));
}

/** Recent trees are kept and shared, since every command reads the page on show. Never alter one. */
export function parseTree(markdown: string): Root {
  return pages.of(markdown, markdown.length > LONG_PAGE ? parseByPassage : parseWhole);
}

export function spanOf({ position }: Nodes): Span {
  return {
    start: position?.start.offset ?? 0,
    end: position?.end.offset ?? 0,
    line: position?.start.line ?? 1,
  };
}

export function sourceOf(markdown: string, { start, end }: Span): string {
  return markdown.slice(start, end);
}

export function* walk(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* walk(child);
}
