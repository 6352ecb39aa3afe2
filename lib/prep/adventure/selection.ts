// What selected words become. The readers are those that make an import's proposals.
import { blocksOf, escapeText, placement, sourceOf, spanOf, textOfNode } from '../markdown';
import type { NameOf, TextBlock } from '../markdown';
import { recordSchema, type PrepRecord } from '../records';
import { clipped, LONGEST_LINE, LONGEST_NAME, withoutStop, type Passage } from './passage';
import type { Reader } from './proposals';
import { boxOf } from './quotes';
import { checksIn } from './read-checks';
import { factFields, personEntry, sceneEntry, traitsIn } from './read-entry';
import { foesIn } from './read-foes';
import { prizeIn } from './read-prize';
import { fightName, rosterOf } from './roster-of-foes';
import { spliced } from './splice';

export type MadeKind = 'scene' | 'fight' | 'npc' | 'check' | 'fact' | 'reward';
export type MadeRecord = Extract<PrepRecord, { kind: MadeKind }>;

/** Selected words, and the stretch of the blocks that they touch. */
export interface Selected extends Passage {
  start: number;
  end: number;
}

const LONGEST_TITLE = 60;

function fieldsOf(kind: MadeKind, passage: Passage, { rules, bestiary }: Reader): object {
  const { text } = passage;
  const title = clipped(withoutStop(text) || text, LONGEST_TITLE);
  switch (kind) {
    case 'scene': {
      const { name } = sceneEntry({ ...passage, text: text.trim().split('\n')[0] ?? '' });
      return { name: clipped(name, LONGEST_NAME) };
    }
    case 'npc': {
      const { name, rest } = personEntry(passage) ?? { name: title, rest: '' };
      return { name, ...traitsIn(rest) };
    }
    case 'fact':
      return factFields(text);
    case 'fight': {
      const isCreature = (name: string): boolean => bestiary.idOf(name) !== undefined;
      const foes = foesIn(passage, { isCreature, isRoster: true });
      return { name: fightName(foes) || title, roster: rosterOf(foes, bestiary) };
    }
    case 'check': {
      const checks = checksIn(text, '', rules).map(({ check }) => check);
      // A roll and the save that follows it are one chain.
      const [first, second] = checks;
      if (first?.attempt && second?.save) return { ...second, attempt: first.attempt };
      return first ?? { name: title, reason: clipped(text, LONGEST_LINE) };
    }
    case 'reward': {
      const prize = prizeIn(text, rules, true)?.prize;
      return { name: title, ...(prize ?? { items: [{ name: title, count: 1 }] }) };
    }
  }
}

export function recordFromWords(
  kind: MadeKind,
  passage: Passage,
  reader: Reader,
  own: { id: string; sessionId?: string },
): MadeRecord {
  return recordSchema.parse({ ...fieldsOf(kind, passage, reader), kind, ...own }) as MadeRecord;
}

export function sameWords(one: string, other: string): boolean {
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
  return letters(one) === letters(other);
}

/** The selected blocks, if they are prose and nothing of them is left out. */
function wholeBlocks(
  markdown: string,
  selected: Selected,
  nameOf: NameOf,
): TextBlock[] | undefined {
  const touched = blocksOf(markdown).filter(
    ({ start, end }) => start < selected.end && end > selected.start,
  );
  const prose = touched.filter((block) => block.type === 'text');
  const words = prose.map(({ node }) => textOfNode(node, nameOf)).join('');
  return prose.length === touched.length && sameWords(words, selected.text) ? prose : undefined;
}

/** A scene opens above its words, or takes the place of a line that is only its name. */
export function withRecord(
  markdown: string,
  selected: Selected,
  { id, kind, name }: MadeRecord,
  nameOf: NameOf,
): string {
  const source = placement(id);
  if (kind !== 'scene')
    return spliced(markdown, [{ start: selected.end, end: selected.end, source }]);
  const first = blocksOf(markdown).find(({ end }) => end > selected.start);
  const isName = first?.type === 'text' && sameWords(textOfNode(first.node, nameOf), name);
  const { start } = selected;
  return spliced(markdown, [{ start, end: isName ? first.end : start, source }]);
}

/** The words move into a box. Where cutting them out would break emphasis or a list, they are copied. */
export function withBox(markdown: string, selected: Selected, id: string, nameOf: NameOf): string {
  const { start, end, text } = selected;
  const whole = wholeBlocks(markdown, selected, nameOf);
  if (whole?.every(({ node }) => node.type === 'paragraph' || node.type === 'blockquote')) {
    return spliced(markdown, [{ start, end, source: boxOf(markdown.slice(start, end), id) }]);
  }
  const source = boxOf(escapeText(text), id);
  const block = blocksOf(markdown).find((each) => each.end > start);
  const runs = block?.type === 'text' && block.node.type === 'paragraph' ? block.node.children : [];
  const holders = runs.filter((run) => run.type === 'text').map(spanOf);
  const holder = holders.find((span) => sourceOf(markdown, span).includes(text));
  if (!holder) return spliced(markdown, [{ start: end, end, source }]);
  const at = markdown.indexOf(text, holder.start);
  const gap = /^[ .,;]*/.exec(markdown.slice(at + text.length, end))?.[0].length ?? 0;
  return spliced(markdown, [{ start: at, end: at + text.length + gap, source }]);
}
