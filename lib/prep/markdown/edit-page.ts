// Each edit rewrites only the part of the page that it touches. `source` is always Markdown: what
// the GM typed has been through `escapeText` or `retype` first.
import type { Heading, Paragraph, TableCell } from 'mdast';
import type { PrepPage } from '../records/page';
import { blocksOf, findSlot, parsePage, type PageSlot } from './parse-page';
import { withLinks, type PickedLink } from './picked-links';
import type { NameOf } from './plain-text';
import { retypeNode } from './retype';
import { NOTE_MARK, SLOT_NAMES } from './slots';
import { sourceOf, spanOf, type Span } from './tree';
import { escapeLine, oneLine } from './write-text';

type Stretch = Pick<Span, 'start' | 'end'>;
type PageText = Pick<PrepPage, 'role' | 'markdown'>;

/** Puts whole blocks, or nothing, in place of a stretch, with a blank line on either side. */
export function replaceBlock(markdown: string, { start, end }: Stretch, source: string): string {
  const above = markdown.slice(0, start).trimEnd();
  const below = markdown.slice(end).replace(/^\s*\n|^\s+$/, '');
  const text = [above, source, below].filter(Boolean).join('\n\n');
  return below ? text : `${text}\n`;
}

export function removeBlock(markdown: string, block: Stretch): string {
  return replaceBlock(markdown, block, '');
}

export function insertAt(markdown: string, offset: number, source: string): string {
  return replaceBlock(markdown, { start: offset, end: offset }, source);
}

export function swapBlocks(markdown: string, one: Span, other: Span): string {
  const [first, second] = one.start < other.start ? [one, other] : [other, one];
  const between = markdown.slice(first.end, second.start).trim();
  const parts = [sourceOf(markdown, second), between, sourceOf(markdown, first)];
  const both = { start: first.start, end: second.end };
  return replaceBlock(markdown, both, parts.filter(Boolean).join('\n\n'));
}

function endOfSlot(slot: PageSlot): number {
  return (slot.blocks.at(-1) ?? slot.heading)?.end ?? 0;
}

/** Writes a missing slot where it belongs among the others. */
function addSlot({ role, markdown }: PageText, name: string, source: string): string {
  const slots = parsePage(markdown);
  const later = SLOT_NAMES[role].slice(SLOT_NAMES[role].indexOf(name) + 1);
  const next = later.map((other) => findSlot(slots, other)).find(Boolean);
  return insertAt(markdown, next?.heading?.start ?? markdown.length, source);
}

export function appendToSlot(page: PageText, name: string, source: string): string {
  const slot = findSlot(parsePage(page.markdown), name);
  if (slot) return insertAt(page.markdown, endOfSlot(slot), source);
  return addSlot(page, name, `## ${escapeLine(name)}\n\n${source}`);
}

export function setSlotNote(page: PageText, name: string, typed: string): string {
  const note = oneLine(typed);
  const source = `## ${escapeLine(note ? name + NOTE_MARK + note : name)}`;
  const heading = findSlot(parsePage(page.markdown), name)?.heading;
  return heading ? replaceBlock(page.markdown, heading, source) : addSlot(page, name, source);
}

/** Takes a record off the page, wherever it stands. */
export function unplace(markdown: string, id: string): string {
  return blocksOf(markdown)
    .filter((block) => block.type === 'placed' && block.id === id)
    .reduceRight(removeBlock, markdown);
}

/** Changes the words of a heading, a cell or a list's item, and leaves its markers alone. */
export function retypeLine(
  markdown: string,
  node: Paragraph | Heading | TableCell,
  typed: string,
  nameOf: NameOf,
  picked: readonly PickedLink[] = [],
): string {
  const [first, last] = [node.children[0], node.children.at(-1)];
  if (!first || !last) return markdown;
  const words = withLinks(retypeNode(node, oneLine(typed), nameOf), picked);
  // A bare bar, as in a link with shown text, would end the cell.
  const source =
    node.type === 'tableCell' ? words.replace(/\\.|\|/g, (s) => (s === '|' ? '\\|' : s)) : words;
  return markdown.slice(0, spanOf(first).start) + source + markdown.slice(spanOf(last).end);
}

/** Takes out the whole lines that something stands on, as for one item of a list. */
export function removeLines(markdown: string, { start, end }: Stretch): string {
  const from = markdown.lastIndexOf('\n', start) + 1;
  const to = markdown.indexOf('\n', end);
  return markdown.slice(0, from) + (to < 0 ? '' : markdown.slice(to + 1));
}
