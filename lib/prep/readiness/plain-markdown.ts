import type { Heading } from 'mdast';
import { parseTree, READ_SLOTS, SHEET_SLOTS, spanOf, textOfNode } from '../markdown';
import type { PrepPage } from '../records/page';
import { evenText } from './prose/sentences';

const SHEET_NAMES: string[] = Object.values(SHEET_SLOTS);
const READ_NAMES = Object.values(READ_SLOTS).filter((name) => !SHEET_NAMES.includes(name));

/** The slot that a heading names, perhaps with a number before it or a note after it. */
function slotOf(heading: Heading, names: readonly string[]): string | undefined {
  const words = evenText(textOfNode(heading)).replace(/^\d+[.)]\s*/, '');
  const label = words
    .split(/[·:(—–,]| - /)[0]
    ?.trim()
    .toLowerCase()
    .replace(/ monologue$/, '');
  return names.find((name) => name.toLowerCase() === label);
}

/** Scenes, NPCs and Monsters head many a GM's notes, so those alone do not make a one-sheet. */
function isOneSheet(headings: Heading[]): boolean {
  const among = (names: readonly string[]): Set<string> =>
    new Set(headings.flatMap((heading) => slotOf(heading, names) ?? []));
  const slots = among(SHEET_NAMES);
  if (among(READ_NAMES).size >= 2) return false;
  const isTitledSo = headings[0] !== undefined && /\bone[ -]sheet\b/i.test(textOfNode(headings[0]));
  if (isTitledSo || slots.has(SHEET_SLOTS.where)) return slots.size >= 2;
  return slots.size >= (slots.has(SHEET_SLOTS.opening) ? 4 : 5);
}

/**
 * Anybody's Markdown as a page of ours, line for line. Its slots may be headed at any level, so
 * their headings are brought to the second, and those below them are kept below.
 */
export function pageFromPlainMarkdown(text: string): PrepPage {
  const headings = parseTree(text).children.filter((node) => node.type === 'heading');
  const slotDepth = headings.find((heading) => slotOf(heading, SHEET_NAMES))?.depth ?? 2;
  let markdown = '';
  let copiedTo = 0;
  for (const heading of headings) {
    const { start, end } = spanOf(heading);
    const slot = heading.depth <= slotDepth ? slotOf(heading, SHEET_NAMES) : undefined;
    const words = slot ?? textOfNode(heading).replace(/\s+/g, ' ');
    const lineEnds = text.slice(start, end).replace(/[^\n]/g, '');
    const marks = heading.depth <= slotDepth ? '##' : '###';
    markdown += `${text.slice(copiedTo, start)}${marks} ${words}${lineEnds}`;
    copiedTo = end;
  }
  markdown += text.slice(copiedTo);
  const role = isOneSheet(headings) ? 'one-sheet' : 'prep-read';
  return { kind: 'page', id: 'page', role, sessionId: 'session', markdown, imported: [] };
}
