// What stands around each table and list of a text: its title, and the words that lead in to it.
import type { Lines } from '../reading';
import { blocksIn, type Block } from './markdown-blocks';
import { plainWords } from './plain-words';
import { diceInHead } from './titles';

export interface Placed {
  block: Extract<Block, { kind: 'table' | 'list' }>;
  /** Its caption, or else the heading that it stands under. */
  title: string;
  heading: string;
  /** The end of the paragraph just above it. */
  leadIn: string;
  /** A line above it that only says when to roll, and so belongs to it. */
  note?: string;
  /** The lines above it that roll it in Obsidian. */
  rollers: string[];
  /** Its block id in Obsidian. */
  anchor: string;
  /** With its caption, and with its heading unless other text stands under that. */
  lines: Lines;
}

export interface Outline {
  placed: Placed[];
  /** The text holds nothing but tables and lists, with their titles. */
  isBare: boolean;
  headings: string[];
}

const LONGEST_CAPTION = 80;
const LONGEST_LEAD_IN = 600;

function captionIn(block: Block | undefined): string | undefined {
  if (block?.kind !== 'prose' || block.text.length > LONGEST_CAPTION) return undefined;
  const words = plainWords(block.text.replace(/^\[![\w-]+\][+-]?/, ''));
  const isMarked = /^(?:\*\*|__|\[!|table\b)/i.test(block.text);
  const isSentence = /[.!,;]$|^roll\b|\b(?:roll|following|below)\b.*:$/i.test(words);
  const isShort = words.split(' ').length <= 8 || diceInHead(words) !== undefined;
  return !isSentence && (isMarked || isShort) ? words : undefined;
}

function noteIn(block: Block | undefined): string | undefined {
  if (block?.kind !== 'prose' || block.text.length > LONGEST_CAPTION) return undefined;
  const words = plainWords(block.text);
  return /^roll\b/i.test(words) ? words.replace(/:$/, '.') : undefined;
}

function endsSection(block: Block | undefined): boolean {
  return block === undefined || block.kind === 'heading';
}

export function outlineOf(text: string, claimed: readonly Lines[]): Outline {
  const blocks = blocksIn(text, claimed);
  const headings: string[] = [];
  const placed: Placed[] = [];
  let captions = 0;

  blocks.forEach((block, place) => {
    if (block.kind === 'heading') headings.push(plainWords(block.text));
    if (block.kind !== 'table' && block.kind !== 'list') return;
    const rollers: string[] = [];
    let top = place;
    for (let above = blocks[top - 1]; above?.kind === 'roller'; above = blocks[--top - 1]) {
      rollers.push(above.text);
    }
    const opening = top;
    const note = noteIn(blocks[top - 1]);
    if (note !== undefined) top -= 1;
    let caption = captionIn(blocks[top - 1]);
    if (caption !== undefined) top -= 1;
    // Copied from a book, a list has its title and then the heads of its columns: "d6 Result".
    const dice = block.kind === 'list' && diceInHead(caption ?? '');
    const isJustAbove = blocks[top - 1]?.lines[1] === (blocks[top]?.lines[0] ?? 0) - 1;
    const title = dice && isJustAbove && captionIn(blocks[top - 1]);
    if (title) [caption, top] = [`${dice} ${title}`, top - 1];
    captions += opening - top;
    const above = blocks[top - 1];
    const below = blocks[place + 1];
    const end = below?.kind === 'anchor' && below.text ? place + 1 : place;
    const last = blocks[end];
    if (above?.kind === 'heading' && endsSection(blocks[end + 1])) top -= 1;
    const heading = headings.at(-1) ?? '';
    placed.push({
      block,
      title: caption ?? heading,
      heading,
      leadIn: note ?? (above?.kind === 'prose' ? above.text.slice(-LONGEST_LEAD_IN) : ''),
      note,
      rollers,
      anchor: last?.kind === 'anchor' ? last.text : '',
      lines: [blocks[top]?.lines[0] ?? block.lines[0], last?.lines[1] ?? block.lines[1]],
    });
  });

  const others = blocks.filter(({ kind }) => kind === 'prose' || kind === 'other');
  return { placed, headings, isBare: others.length === captions };
}
