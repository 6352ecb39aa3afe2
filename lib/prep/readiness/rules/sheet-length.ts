import { sumOf } from '@/lib/engine/numbers';
import { sameName } from '@/lib/engine/words';
import { plainText, SHEET_SLOTS, textOfNode, type Block, type PageSlot } from '../../markdown';
import type { PrepIndex, PrepRecord } from '../../records';
import { linesOf } from '../lines';
import { ANY_NAME } from '../written-blocks';

/** The printed one-sheet, in CSS pixels: two columns of 12px type on Letter, the shorter paper. */
const PRINT = {
  /** The height of a column, below the title. */
  column: 920,
  /** A slot's label, with the space above it. */
  heading: 30,
  /** Between two blocks. */
  gap: 4,
  text: { perLine: 56, height: 17 },
  spoken: { perLine: 46, height: 21 },
  /** A box's padding. */
  boxFrame: 22,
  /** A fight's card, without its words. */
  fightFrame: 20,
  /** What a roster line adds to the card's words: its count and its creature's name. */
  rosterLetters: 36,
  /** The widest cell in a row of Numbers. */
  cell: { perLine: 17, height: 17 },
  rowFrame: 16,
  /** An excerpt holds no words to count, so this is the usual height of one. */
  excerpt: 110,
  image: 180,
};

const RIGHT_COLUMN = [SHEET_SLOTS.monsters, SHEET_SLOTS.numbers, SHEET_SLOTS.rewards];

function heightOf(letters: number, { perLine, height } = PRINT.text): number {
  return Math.max(1, Math.ceil(letters / perLine)) * height;
}

function lettersIn(...parts: string[]): number {
  return parts.filter(Boolean).join(' · ').length;
}

function heightOfRecord(record: PrepRecord): number {
  switch (record.kind) {
    case 'scene':
      return heightOf(lettersIn(record.name, record.note));
    case 'npc': {
      const { name, role, manner, tell, wants, has, grievance } = record;
      return heightOf(lettersIn(name, role, manner, tell, wants, has, grievance));
    }
    case 'fight': {
      const roster = heightOf(record.roster.length * PRINT.rosterLetters);
      const rule = record.rule && !record.pageOf ? heightOf(record.rule.length) : 0;
      return PRINT.fightFrame + heightOf(record.name.length) + roster + rule;
    }
    case 'check': {
      const { name, damage, condition, failure, ends, success, social } = record;
      const outcome = [
        lettersIn(damage, condition, failure, social?.penalty ?? ''),
        ends.length + 'ends '.length,
      ];
      const cell = sumOf(outcome, (letters) => heightOf(letters, PRINT.cell));
      const below = success ? heightOf(success.length) : 0;
      return PRINT.rowFrame + Math.max(heightOf(name.length, PRINT.cell), cell) + below;
    }
    case 'reward':
      return heightOf(lettersIn(record.name, record.note, ...record.items.map(({ name }) => name)));
    case 'rules':
      return PRINT.rowFrame + 2 * PRINT.text.height;
    case 'excerpt':
      return PRINT.excerpt;
    case 'image':
      return PRINT.image;
    default:
      return PRINT.text.height;
  }
}

function heightOfBlock(block: Block, records: PrepIndex): number {
  if (block.type === 'placed') {
    const record = records.get(block.id);
    return record ? heightOfRecord(record) : PRINT.text.height;
  }
  if (block.type === 'readAloud') {
    const { spoken, layers, cues } = block.box;
    const paragraphs = [spoken, ...layers.map((layer) => layer.spoken)].flatMap((text) =>
      plainText(text, ANY_NAME).split('\n\n'),
    );
    const frame = PRINT.boxFrame + (layers.length + cues.length) * PRINT.text.height;
    return paragraphs.reduce((sum, { length }) => sum + heightOf(length, PRINT.spoken), frame);
  }
  const lines = linesOf(block.node);
  if (lines.length === 0) return heightOf(textOfNode(block.node, ANY_NAME).length);
  return sumOf(lines, ({ text }) => heightOf(text.length));
}

/** How many pages the taller column fills, and the slot that takes the most of it. */
export function printedLength(
  slots: readonly PageSlot[],
  records: PrepIndex,
): { pages: number; longest: PageSlot | undefined } {
  const measured = slots
    .filter(({ blocks }) => blocks.length > 0)
    .map((slot) => ({
      slot,
      isRight: RIGHT_COLUMN.some((name) => sameName(name, slot.name)),
      height: slot.blocks.reduce(
        (sum, block) => sum + heightOfBlock(block, records) + PRINT.gap,
        PRINT.heading,
      ),
    }))
    .sort((a, b) => b.height - a.height);
  const [left, right] = [false, true].map((side) => {
    const column = measured.filter(({ isRight }) => isRight === side);
    const height = sumOf(column, (each) => each.height);
    return { pages: height / PRINT.column, longest: column[0]?.slot };
  });
  return left!.pages >= right!.pages ? left! : right!;
}
