// Reading and editing cut a page at the same places. This file loads none of the editor.
import { parsePage, type Block, type PageSlot } from '../markdown';

/** A slot's fixed heading, a block, or text that is part of neither, such as a lone `^id`. */
export type Content = Block | { type: 'slot'; slot: PageSlot } | { type: 'stray' };

export interface Piece {
  content: Content;
  start: number;
  source: string;
  /** The white space above it. */
  gap: string;
}

interface Found {
  content: Content;
  start: number;
  end: number;
}

function findAll(markdown: string, slotNames: readonly string[]): Found[] {
  const unmet = new Map(slotNames.map((name) => [name.toLowerCase(), name]));
  return parsePage(markdown).flatMap((slot): Found[] => {
    const blocks = slot.blocks.map((block) => ({ ...block, content: block }));
    if (!slot.heading) return blocks;
    const name = unmet.get(slot.name.toLowerCase());
    unmet.delete(slot.name.toLowerCase());
    const content: Content = name
      ? { type: 'slot', slot: { ...slot, name } }
      : { type: 'text', ...slot.heading };
    return [{ ...slot.heading, content }, ...blocks];
  });
}

/** A block's indent goes with it, since its later lines are measured from there. */
function withIndent(markdown: string, start: number): number {
  // The parser counts a byte order mark as part of the indent of some code.
  if (markdown[start] === '\uFEFF' && start === 0) return 1;
  let from = start;
  while (markdown[from - 1] === ' ' || markdown[from - 1] === '\t') from -= 1;
  return from === 0 || /[\r\n\uFEFF]/.test(markdown.charAt(from - 1)) ? from : start;
}

/** Every character but the white space at the end is in some piece's `gap` or `source`. */
export function piecesOf(markdown: string, slotNames: readonly string[] = []): Piece[] {
  const pieces: Piece[] = [];
  let reached = 0;

  function add({ content, start, end }: Found): void {
    const from = Math.max(reached, withIndent(markdown, start));
    const [gap, source] = [markdown.slice(reached, from), markdown.slice(from, end)];
    pieces.push({ content, start: from, source, gap });
    reached = end;
  }

  function addStray(upTo: number): void {
    const between = markdown.slice(reached, upTo);
    if (between.trim() === '') return;
    const start = upTo - between.trimStart().length;
    add({ content: { type: 'stray' }, start, end: reached + between.trimEnd().length });
  }

  for (const found of findAll(markdown, slotNames)) {
    addStray(found.start);
    add(found);
  }
  addStray(markdown.length);
  return pieces;
}

/** Whether this is a slot's heading with nothing under it. */
export function isEmptySlot(pieces: readonly Piece[], index: number): boolean {
  const next = pieces[index + 1]?.content.type ?? 'slot';
  return pieces[index]?.content.type === 'slot' && next === 'slot';
}
