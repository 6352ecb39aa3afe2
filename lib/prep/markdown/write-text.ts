import type { Paragraph, PhrasingContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { writeRecordLink } from './record-link';

/** Escaped wherever they stand, so that the same text is safe in a heading, a cell or a box. */
const ALWAYS_ESCAPED = ['^', '#', '|'];

const OPTIONS: Options = {
  extensions: gfmToMarkdown().extensions?.filter((extension) => extension.handlers?.delete),
  handlers: { recordLink: writeRecordLink },
  resourceLink: true,
  unsafe: [
    ...ALWAYS_ESCAPED.map((character) => ({ character, inConstruct: 'phrasing' as const })),
    // These could begin the rule under a table's head.
    { character: ':', atBreak: true },
    { character: '-', atBreak: true },
  ],
};

/** What was typed, without stray space around its lines or more than one blank line in a row. */
export function tidy(typed: string): string {
  return typed
    .replaceAll('\0', '')
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

export function oneLine(typed: string): string {
  return tidy(typed).replace(/\n+/g, ' ');
}

export function textNodes(text: string): PhrasingContent[] {
  return text
    .split(/(\n)/)
    .filter(Boolean)
    .map((value) => (value === '\n' ? { type: 'break' } : { type: 'text', value }));
}

export function writeParagraphs(paragraphs: PhrasingContent[][]): string {
  const children = paragraphs.map((inline): Paragraph => ({ type: 'paragraph', children: inline }));
  return toMarkdown({ type: 'root', children }, OPTIONS).trimEnd();
}

/** Markdown that reads back as exactly what was typed, and as nothing but paragraphs. */
export function escapeText(typed: string): string {
  return writeParagraphs(tidy(typed).split('\n\n').map(textNodes));
}

export function escapeLine(typed: string): string {
  return escapeText(oneLine(typed));
}
