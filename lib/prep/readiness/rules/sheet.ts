import { sameName } from '@/lib/engine/words';
import {
  arrangeSlots,
  plainText,
  SHEET_SLOTS,
  SLOT_NAMES,
  textOfNode,
  type Block,
  type PageSlot,
} from '../../markdown';
import { findRecord, type PrepIndex } from '../../records';
import type { PrepPage } from '../../records/page';
import type { Evidence } from '../evidence';
import { found, type Fault } from '../fault';
import type { Finding } from '../finding';
import { linesOf } from '../lines';
import { sentencesOf, wordsOf } from '../prose/sentences';
import { ANY_NAME } from '../written-blocks';
import { printedLength } from './sheet-length';

const MOST_WORDS_IN_A_LINE = 45;
/** With three sentences or more, it is a paragraph sooner. */
const MOST_WORDS_IN_SENTENCES = 30;

const NO_FIGHT =
  /^(?:(?:probably|likely|hopefully|ideally|there (?:is|are)),? )?(?:none|no|nothing|n\/a)\b|^\W*$/i;

const SLOT_FIXES: Record<string, string> = {
  [SHEET_SLOTS.where]: 'Give the place, the hour and the weather in one line.',
  [SHEET_SLOTS.opening]: 'Write the first words that you will read aloud.',
  [SHEET_SLOTS.scenes]: 'Name the scenes that you expect to play.',
  [SHEET_SLOTS.npcs]: 'Add whoever they may talk to. A name is enough.',
  [SHEET_SLOTS.monsters]: 'Add a fight, or a plain line such as “None tonight”.',
  [SHEET_SLOTS.rewards]: 'Add what they can win, or a reward marked as withheld.',
};

function isParagraph(text: string): boolean {
  const words = wordsOf(text).length;
  return (
    words > MOST_WORDS_IN_A_LINE ||
    (words > MOST_WORDS_IN_SENTENCES && sentencesOf(text).length >= 3)
  );
}

function proseIn(block: Block, records: PrepIndex): string[] {
  if (block.type === 'readAloud') return [plainText(block.box.spoken, ANY_NAME)];
  if (block.type === 'placed') return [findRecord(records, 'scene', block.id)?.note ?? ''];
  if (block.node.type === 'blockquote') return [textOfNode(block.node, ANY_NAME)];
  return linesOf(block.node).flatMap(({ text, cells }) => (cells ? [] : [text]));
}

/** For a block of the one-sheet that is not in its Opening. */
export function sheetProseFaults(block: Block, records: PrepIndex): Fault[] {
  const paragraph = proseIn(block, records).find(isParagraph);
  if (!paragraph) return [];
  return [
    {
      rule: 'sheet-prose',
      why: `At ${wordsOf(paragraph).length} words this is a paragraph, and at the table you have time for a line.`,
      fix: 'Keep one line here, and move the rest to the prep read.',
    },
  ];
}

function holdsSomething(block: Block, { isMissing }: Evidence): boolean {
  if (block.type === 'placed') return !isMissing(block.id);
  if (block.type === 'readAloud') return block.box.spoken !== '';
  return textOfNode(block.node, ANY_NAME).trim() !== '';
}

function isFight(block: Block, slot: PageSlot, { records, isMissing }: Evidence): boolean {
  const isInMonsters = sameName(slot.name, SHEET_SLOTS.monsters);
  if (block.type === 'text')
    return isInMonsters && !NO_FIGHT.test(textOfNode(block.node, ANY_NAME));
  if (block.type !== 'placed' || isMissing(block.id)) return false;
  return records.has(block.id) ? records.get(block.id)?.kind === 'fight' : isInMonsters;
}

/** A book's fight or check carries its own reward, which Rewards need not repeat. */
function paysForItself({ name, blocks }: PageSlot, { records }: Evidence): boolean {
  const isPlayedForStakes = [SHEET_SLOTS.monsters, SHEET_SLOTS.numbers].some((slot) =>
    sameName(slot, name),
  );
  return (
    isPlayedForStakes &&
    blocks.some((block) => block.type === 'placed' && findRecord(records, 'excerpt', block.id))
  );
}

/** Findings on whole slots, which stand at the slot's heading. */
export function slotFindings(page: PrepPage, evidence: Evidence): Finding[] {
  const { fixed, others } = arrangeSlots(page.markdown, SLOT_NAMES['one-sheet']);
  const slots = [...fixed, ...others];
  const at = ({ name, heading }: PageSlot, fault: Fault): Finding =>
    found(fault, page.id, {
      recordId: page.id,
      slot: name,
      isAtHeading: true,
      where: name || 'The top of the page',
      ...(heading && { span: { start: heading.start, end: heading.end, line: heading.line } }),
    });
  const hasFight = slots.some((slot) =>
    slot.blocks.some((block) => isFight(block, slot, evidence)),
  );
  const hasReward = slots.some((slot) => paysForItself(slot, evidence));

  const findings = fixed
    .filter(({ name }) => !(hasReward && name === SHEET_SLOTS.rewards))
    .filter(({ blocks }) => !blocks.some((block) => holdsSomething(block, evidence)))
    .flatMap((slot) => {
      const fix = SLOT_FIXES[slot.name];
      if (fix)
        return at(slot, { rule: 'sheet-slot', part: slot.name, why: 'Nothing is here yet.', fix });
      if (!hasFight) return [];
      return at(slot, {
        rule: 'sheet-numbers',
        why: 'The night has a fight and no Numbers, so every DC in it would be made up on the spot.',
        fix: 'Add the check that the fight is likeliest to call for: the ambush, the ledge, the parley.',
      });
    });

  const { pages, longest } = printedLength(slots, evidence.records);
  if (pages <= 1 || !longest) return findings;
  const length = `The one-sheet would print on about ${(Math.ceil(pages * 10) / 10).toFixed(1)} pages`;
  const isFromBook = longest.blocks.some(
    (block) => block.type === 'placed' && findRecord(evidence.records, 'excerpt', block.id),
  );
  const advice = isFromBook
    ? {
        why: `${length}. Each line from a book is folded on screen, but prints with its whole text.`,
        fix: 'If you print it, take out a location that the night will not reach. On screen nothing needs to change.',
      }
    : {
        why: `${length}, and this takes the most room.`,
        fix: 'Cut each line to what you need at a glance, and move the rest to the prep read.',
      };
  const tooLong = at(longest, { rule: 'sheet-length', ...advice });
  return [...findings, tooLong];
}
