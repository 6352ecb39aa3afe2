// A room's entry is one page of Markdown, cut into parts at its `##` headings.
import { sameName } from '@/lib/engine/words';
import {
  parsePage,
  plainText,
  textOfNode,
  type Block,
  type Box,
  type NameOf,
} from '@/lib/prep/markdown';
import type { Room } from '@/lib/prep/records/room';

export const PARTS = {
  onEntry: 'On entry',
  box: 'At a glance',
  checks: 'Checks',
  features: 'Features',
  traps: 'Traps',
  creatures: 'Creatures',
  tactics: 'Tactics',
  development: 'Development',
  treasure: 'Treasure',
  play: 'Play',
  notes: 'GM notes',
} as const;

/** As the table needs them. A new part goes in by this order, and the GM may then move it. */
export const PART_ORDER: readonly string[] = Object.values(PARTS);

export interface EntryPart {
  /** Blank for the text above the first heading. */
  name: string;
  /** What follows the name in its heading. */
  note: string;
  /** Tells apart two parts of one name. The text above the first heading is the first with none. */
  nth: number;
  blocks: Block[];
  /** Its stretch of the Markdown, heading and all. */
  start: number;
  end: number;
}

type Entry = Pick<Room, 'markdown'>;

/** In the stored order, with the empty ones. */
export function everyPartOf({ markdown }: Entry): EntryPart[] {
  const slots = parsePage(markdown);
  const counts = new Map([['', slots[0]?.heading ? 1 : 0]]);
  return slots.map(({ name, note, heading, blocks }, index) => {
    const nth = counts.get(name.toLowerCase()) ?? 0;
    counts.set(name.toLowerCase(), nth + 1);
    const end = slots[index + 1]?.heading?.start ?? markdown.length;
    return { name, note, nth, blocks, start: heading?.start ?? 0, end };
  });
}

/** The parts that have something in them, in the stored order. */
export function partsOf(room: Entry): EntryPart[] {
  return everyPartOf(room).filter(({ blocks }) => blocks.length > 0);
}

/** The box to show as the party comes in. One for a later moment is never shown by mistake. */
export function firstBoxOf(room: Entry): Box | undefined {
  const opening = ['', PARTS.onEntry, PARTS.box];
  return partsOf(room)
    .filter(({ name }) => opening.some((other) => sameName(other, name)))
    .toSorted(
      (one, other) =>
        Number(sameName(other.name, PARTS.box)) - Number(sameName(one.name, PARTS.box)),
    )
    .flatMap(({ blocks }) => blocks)
    .find((block) => block.type === 'readAloud')?.box;
}

/** A room in a few words for each column of the compact table. Each is blank if there is none. */
export interface Gist {
  onEntry: string;
  /** The opening of the read-aloud. */
  box: string;
  checks: string;
  /** Their names. */
  features: string;
  creatures: string;
  treasure: string;
  /** GM notes, and every part that has no column, each after its heading. */
  notes: string;
}

const LONGEST_GIST = 140;

function shortened(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= LONGEST_GIST) return line;
  return `${line.slice(0, LONGEST_GIST).replace(/[,.;: ·]* \S*$/, '')}…`;
}

/** A list gives each item's bold name, or else its first line. */
function phrasesOf(block: Block, nameOf: NameOf, prefersNames: boolean): string[] {
  if (block.type === 'placed') return [nameOf(block.id)];
  if (block.type === 'readAloud') return [plainText(block.box.spoken, nameOf)];
  if (block.node.type !== 'list') return [textOfNode(block.node, nameOf)];
  return block.node.children.flatMap(({ children: [first] }) => {
    if (first?.type !== 'paragraph') return [];
    const name = prefersNames && first.children.find(({ type }) => type === 'strong');
    if (!name) return textOfNode(first, nameOf);
    return textOfNode({ ...first, children: [name] }, nameOf).replace(/[.:]\s*$/, '');
  });
}

function wordsOf({ name, blocks }: EntryPart, nameOf: NameOf): string {
  const phrases = blocks.flatMap((block) =>
    phrasesOf(block, nameOf, sameName(name, PARTS.features)),
  );
  return phrases.filter(Boolean).join(' · ');
}

const COLUMNS = ['onEntry', 'box', 'checks', 'features', 'creatures', 'treasure'] as const;

export function gistOf(room: Entry, nameOf: NameOf): Gist {
  const columnOf = ({ name }: EntryPart): keyof Gist =>
    COLUMNS.find((column) => sameName(PARTS[column], name)) ?? 'notes';

  function under(column: keyof Gist): string {
    const texts = partsOf(room)
      .filter((part) => columnOf(part) === column)
      .map((part) => {
        const needsHeading = column === 'notes' && part.name && !sameName(part.name, PARTS.notes);
        return needsHeading ? `${part.name}: ${wordsOf(part, nameOf)}` : wordsOf(part, nameOf);
      });
    return shortened(texts.join(' · '));
  }

  return {
    onEntry: under('onEntry'),
    box: under('box'),
    checks: under('checks'),
    features: under('features'),
    creatures: under('creatures'),
    treasure: under('treasure'),
    notes: under('notes'),
  };
}
