import type { RootContent } from 'mdast';
import { parseTree, sourceOf, spanOf, textOfNode, type NameOf } from '@/lib/prep/markdown';
import { isGmNote } from '@/lib/prep/markdown/comments';
import { purposeOf, type Purpose } from './headings';

export interface Chunk {
  node: RootContent;
  source: string;
}

/** A heading with what stands under it. The note itself is one with no heading. */
export interface Section {
  title: string;
  /** The heading's Markdown, without its marks. */
  heading: string;
  purpose?: Purpose;
  depth: number;
  chunks: Chunk[];
  sections: Section[];
}

const BOLD_LINE_DEPTH = 2;

/** A template leaves bullets and boxes with nothing beside them. */
function isBlank(source: string): boolean {
  return !/[^\s>*+_-]/.test(source.replace(/^[ \t]*(?:[-*+] \[[ x]\]|\d+[.)])/gm, ''));
}

function headingOf(node: RootContent, markdown: string, nameOf: NameOf): Section | undefined {
  if (node.type !== 'heading' && node.type !== 'paragraph') return undefined;
  const [first, last] = [node.children[0], node.children.at(-1)];
  const isBoldLine = first?.type === 'strong' && node.children.length === 1;
  if (!first || !last || (node.type === 'paragraph' && !isBoldLine)) return undefined;
  const title = textOfNode(node, nameOf).trim();
  const purpose = purposeOf(title);
  // Among real headings, "**Treasure**" belongs to its room.
  if (node.type === 'paragraph' && (!purpose || /^##+ /m.test(markdown))) return undefined;
  const heading = markdown.slice(spanOf(first).start, spanOf(last).end).replaceAll('\n', ' ');
  const depth = node.type === 'heading' ? node.depth : BOLD_LINE_DEPTH;
  return { title, heading, purpose, depth, chunks: [], sections: [] };
}

export function sectionsOf(markdown: string, nameOf: NameOf): Section {
  const note: Section = { title: '', heading: '', depth: 0, chunks: [], sections: [] };
  const open = [note];
  for (const node of parseTree(markdown).children) {
    const section = headingOf(node, markdown, nameOf);
    const span = spanOf(node);
    // Indented code starts at its indent, which makes it code.
    const source = sourceOf(markdown, span);
    if (section) {
      while ((open.at(-1)?.depth ?? 0) >= section.depth) open.pop();
      open.at(-1)?.sections.push(section);
      open.push(section);
    } else if (!isBlank(source)) open.at(-1)?.chunks.push({ node, source });
  }
  return note;
}

/** What a record may be made from. Players can be shown a record, and never a comment. */
export function withoutGmNotes(chunks: readonly Chunk[]): Chunk[] {
  return chunks.filter(({ source }) => !isGmNote(source));
}

export function isEmpty({ chunks, sections }: Section): boolean {
  return chunks.length === 0 && sections.length === 0;
}

/** A section's Markdown, with its heading at this depth and the others below that. */
export function writeSection(section: Section, depth: number): string[] {
  return [`${'#'.repeat(Math.min(depth, 6))} ${section.heading}`, ...writeBody(section, depth + 1)];
}

export function writeBody({ chunks, sections }: Section, depth: number): string[] {
  return [
    ...chunks.map(({ source }) => source),
    ...sections.flatMap((inner) => writeSection(inner, depth)),
  ];
}

/** Each item of a list, with its source as a list of one. Anything else is its own only item. */
export function itemsOf({ node, source }: Chunk): Chunk[] {
  if (node.type !== 'list') return [{ node, source }];
  const { start } = spanOf(node);
  return node.children
    .map((item) => {
      const span = spanOf(item);
      return { node: item, source: source.slice(span.start - start, span.end - start) };
    })
    .filter((item) => !isBlank(item.source));
}
