// The tables and lists of a text, found a line at a time. The Markdown parser would refuse a long
// table of links, and knows no list that is numbered "01–20".
import { readLine, RULE } from '@/lib/places/tables/pasted-lines';
import type { Span } from '@/lib/places/tables/ranges';
import type { Lines } from '../reading';
import type { GridRow } from './grid';
import { withTopFace } from './range-cells';
import { diceInHead } from './titles';

export interface ListItem {
  /** Null after a bullet. */
  span: Span | null;
  /** False if only a space follows the number, as in "2 goblins". */
  isMarked: boolean;
  markdown: string;
}

/** Cells and text are still Markdown. */
export type Block = { lines: Lines } & (
  | { kind: 'heading' | 'prose' | 'roller' | 'anchor' | 'other'; text: string }
  | { kind: 'table'; rows: GridRow[] }
  | { kind: 'list'; items: ListItem[] }
);

const HEADING = /^#{1,6}(?: |(?<=##)(?=[^#]))/;
const FEWEST_UNMARKED = 4;
const LONGEST_TITLE = 60;
const BULLET = /^[-*+•] /;
const FENCE = /^(?:```|~~~)/;
/** Homebrewery's wrappers and page breaks, rules, and tags on a line of their own. */
const LAYOUT = /^(?:\{\{[\w,:-]*|\}\}|:+|\\(?:page|column)\w*|[-_*]{3,}|<[^<>]*>)$/;
/** A link to a table for Obsidian's Dice Roller, with at most a label beside it. */
const ROLLER = /^[^`]{0,60}`dice: ?\[[^`]*`$/i;
const FRONT_MATTER = /^---\n[\w-]+:[^]*?\n---(?=\n|$)/;

function cellsOf(line: string): string[] {
  const cells = line
    .replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'))
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll('\\|', '|').trim());
  return cells.slice(line.startsWith('|') ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
}

function itemIn(line: string): ListItem | undefined {
  const text = line.replace(BULLET, '');
  const opening = text
    .replace(/^\*\*(\d[^*]{0,12})\*\*/, '$1')
    .replace(/^[([](\d+(?:[-–]\d+)?)[)\]]/, '$1.')
    .replace(/^(\d+)\\\./, '$1.')
    .replace(/^(\d+ ?)[\u2010-\u2012]/, '$1-');
  // With a comma after its number, it is a spreadsheet's row or a sentence.
  const { span, isMarked, rest } = /^\d(?![\d–-]*,)/.test(opening)
    ? readLine(opening)
    : { span: null };
  if (span) return { span, isMarked: Boolean(isMarked), markdown: rest ?? '' };
  return text === line ? undefined : { span: null, isMarked: true, markdown: text };
}

/** Whether this is the list's next item. A wrapped line may open with a number too. */
function follows(item: ListItem, { span: above, isMarked }: ListItem): boolean {
  if (!item.span || !above) return item.span === above;
  const { from, to } = withTopFace(item.span, above);
  if (isMarked) return item.isMarked && (from > 1 || above.to <= 1);
  const step = from - above.to;
  return from < to
    ? from > above.from
    : step === 1 || step === 2 || (step === 5 && from % 10 === 1);
}

class Scanner {
  private readonly lines: string[];
  private readonly indents: number[];

  constructor(text: string, claimed: readonly Lines[]) {
    const raw = text.split('\n').map((line) => line.replace(/^(?:> ?)+/, ''));
    this.indents = raw.map((line) => line.search(/\S/));
    this.lines = raw.map((line) => line.trim().replace(/ {2,}/g, ' '));
    const front = FRONT_MATTER.exec(text)?.[0].split('\n').length ?? 0;
    this.lines.fill('', 0, front);
    // What another reader took is passed over as code is, and still parts what lies around it.
    for (const [from, to] of claimed) this.lines.fill('', from - 1, to).fill('\0', from - 1, from);
  }

  blocks(): Block[] {
    const blocks: Block[] = [];
    for (let at = 0; at < this.lines.length; at += 1) {
      if (this.line(at) === '' || LAYOUT.test(this.line(at))) continue;
      const block =
        this.single(at) ?? this.table(at) ?? this.list(at) ?? this.unmarked(at) ?? this.prose(at);
      blocks.push(block);
      at = block.lines[1] - 1;
    }
    return blocks;
  }

  private line(at: number): string {
    return this.lines[at] ?? '';
  }

  private single(at: number): Block | undefined {
    const text = this.line(at);
    const lines: Lines = [at + 1, at + 1];
    if (HEADING.test(text)) return { kind: 'heading', lines, text: text.replace(/^#+| #+$/g, '') };
    if (/^\^[\w-]+$/.test(text)) return { kind: 'anchor', lines, text: text.slice(1) };
    if (ROLLER.test(text) && !/^[|\d]/.test(text)) return { kind: 'roller', lines, text };
    if (text === '\0') return { kind: 'other', lines, text: '' };
    // A table that a chat window has fenced is still a table.
    if (!FENCE.test(text) || /^.{3}(?:markdown|md|text)?$/i.test(text)) {
      return FENCE.test(text) ? { kind: 'anchor', lines, text: '' } : undefined;
    }
    let end = at + 1;
    while (end < this.lines.length - 1 && !FENCE.test(this.line(end))) end += 1;
    return { kind: 'other', lines: [at + 1, end + 1], text: '' };
  }

  private opensTable(at: number): boolean {
    const [text, next] = [this.line(at), this.line(at + 1)];
    const isRuled = RULE.test(next.replace(/[–—]/g, '-'));
    return text.includes('|') && (isRuled || (text.startsWith('|') && next.startsWith('|')));
  }

  private table(at: number): Block | undefined {
    if (!this.opensTable(at)) return undefined;
    const rows: GridRow[] = [];
    let end = at;
    for (; this.line(end).includes('|') && !HEADING.test(this.line(end)); end += 1) {
      const isRule = /^[\s|:–—-]+$/.test(this.line(end));
      if (!isRule) rows.push({ line: end + 1, cells: cellsOf(this.line(end)) });
    }
    return { kind: 'table', lines: [at + 1, end], rows };
  }

  private endsText(at: number): boolean {
    const text = this.line(at);
    const isOwnBlock = [HEADING, LAYOUT, FENCE, /^[\^\0]/].some((opening) => opening.test(text));
    return isOwnBlock || this.opensTable(at);
  }

  private list(at: number): Block | undefined {
    const first = itemIn(this.line(at));
    if (!first) return undefined;
    const items = [first];
    let [above, last] = [first, at];
    for (let next = at + 1; next < this.lines.length && !this.endsText(next); next += 1) {
      const text = this.line(next);
      if (text === '') continue;
      const isInner = (this.indents[next] ?? 0) > (this.indents[at] ?? 0) + 1;
      const item = isInner ? undefined : itemIn(text);
      if (item && follows(item, above)) {
        above = { ...item, span: item.span && withTopFace(item.span, above.span ?? undefined) };
        items.push(above);
      } else {
        const isParted = next > last + 1 && above.markdown !== '';
        const opensList = (line: string): boolean => itemIn(line)?.span?.from === 1;
        const isNew = item?.isMarked || (!first.isMarked && opensList(text));
        const isTitle = opensList(this.line(next + 1)) && items.length > 1 && above.span?.to !== 1;
        if (!isInner && (isParted || isNew || isTitle)) break;
        above.markdown += ` ${text.replace(BULLET, '· ')}`;
      }
      last = next;
    }
    return { kind: 'list', lines: [at + 1, last + 1], items };
  }

  /** Under "d6 Weather", six lines with no numbers, as one column of a spreadsheet has them. */
  private unmarked(at: number): Block | undefined {
    const above = this.line(at - 1) || this.line(at - 2);
    if (above.length > LONGEST_TITLE) return undefined;
    const sides = Number(/^1?d(\d+)$/.exec(diceInHead(above.replace(/^#+ /, '')) ?? '')?.[1]);
    let end = at;
    while (end - at <= sides && this.line(end) !== '' && !this.endsText(end)) end += 1;
    if (sides < FEWEST_UNMARKED || end - at !== sides) return undefined;
    const items = this.lines.slice(at, end).map((line) => {
      return { span: null, isMarked: true, markdown: line.replace(/^"(.*,.*)"$/, '$1') };
    });
    return { kind: 'list', lines: [at + 1, end], items };
  }

  private prose(at: number): Block {
    if (/^(?:={3,}|-{3,})$/.test(this.line(at + 1))) {
      return { kind: 'heading', lines: [at + 1, at + 2], text: this.line(at) };
    }
    const goesOn = (next: number): boolean => {
      const text = this.line(next);
      const item = itemIn(text);
      const opensList = item && (item.isMarked || (item.span?.from ?? 0) <= 2);
      const isCaption = /^\*\*[^*]+\*\*:?$|^\d*d\d+\s+[A-Z]/.test(text) || ROLLER.test(text);
      return text !== '' && !opensList && !isCaption && !this.endsText(next);
    };
    let end = at + 1;
    if (!this.unmarked(end)) while (goesOn(end)) end += 1;
    return { kind: 'prose', lines: [at + 1, end], text: this.lines.slice(at, end).join(' ') };
  }
}

export function blocksIn(text: string, claimed: readonly Lines[]): Block[] {
  return new Scanner(text, claimed).blocks();
}
