// Tells a list that is rolled on from the steps of a procedure, or the scenes of an adventure.
import { oddsOf } from '@/lib/places/tables/odds';
import { diceFor } from '@/lib/places/tables/pasted-lines';
import { MAX_ROWS } from '@/lib/prep/records/random-table';
import { byWeight, USUAL_DICE, type DraftRow, type DraftTable } from './finish-table';
import type { ListItem } from './markdown-blocks';
import { plainWords } from './plain-words';
import type { Placed } from './surroundings';
import { diceToRoll, namesATable, readTitle } from './titles';

/** How much else the text is. */
export interface Company {
  isBare: boolean;
  isAdventure: boolean;
  fallback: string;
}

const IN_ORDER =
  /\b(?:steps?|scenes?|secrets|clues|how to|contents|rooms|areas|key|checklist|procedures?|order|sequence|outline|agenda|rules|instructions|to ?do|chapters?|recap|timeline|notes|plan|session|setup|installation|usage)\b/i;
const OFTEN_ROLLED = /\b(?:encounters|events|names|weather|loot|hooks|quirks|omens)\b/i;
/** Nobody writes so many steps, and ends on just the top of a die. */
const LONG_DICE = [20, 100];
const FEWEST_UNTITLED = 3;
const LONGEST_ENTRY = 60;

function rowsOf(items: ListItem[]): DraftRow[] {
  // Markdown numbers a list whose every line begins with 1.
  const isUnnumbered = items.every(({ span }) => !span || (span.from === 1 && span.to === 1));
  return byWeight(items, () => 1).map(({ span, from, to, markdown }) => ({
    ...(isUnnumbered || !span ? { from, to } : span),
    text: markdown,
  }));
}

function fits(dice: string, rows: DraftRow[]): boolean {
  const odds = oddsOf(dice);
  return odds?.min === rows[0]?.from && odds?.max === rows.at(-1)?.to;
}

/** For a list that nothing gives dice to. */
function looksRolled(items: ListItem[], rows: DraftRow[], title: string, text: Company): boolean {
  if (!items[0]?.span || IN_ORDER.test(title)) return false;
  const isWhole = rows.every(({ from }, at) => at === 0 || from === (rows[at - 1]?.to ?? 0) + 1);
  const dice = (rows.length <= MAX_ROWS && diceFor(rows)) || '';
  const sides = Number(dice.split('d')[1]);
  const isUsual = USUAL_DICE.has(sides) || dice === 'd66';
  const hasRanges = rows.some(({ from, to }) => from < to);
  if (hasRanges && isUsual && (isWhole || text.isBare)) return true;
  if (rows.length < FEWEST_UNTITLED || (!isWhole && !text.isBare)) return false;
  if (namesATable(title)) return isUsual || !text.isAdventure;
  if (text.isAdventure) return false;
  if (isUsual && (OFTEN_ROLLED.test(title) || LONG_DICE.includes(rows.length))) return true;
  const isEntry = ({ text: words }: DraftRow): boolean =>
    words.length <= LONGEST_ENTRY && !words.endsWith('.');
  return text.isBare && (isUsual || (rows[0]?.from === 1 && rows.every(isEntry)));
}

export function listTable(
  items: ListItem[],
  placed: Placed,
  text: Company,
): DraftTable | undefined {
  if (items.length < 2 || items.every(({ markdown }) => markdown === '')) return undefined;
  const rows = rowsOf(items);
  const [own, above] = [readTitle(placed.title), readTitle(placed.heading)];
  const told = diceToRoll(plainWords(placed.leadIn)).find((dice) => fits(dice, rows));
  const titled = own.dice ?? above.dice;
  // Under "2d4 Goblins" a list may be their tactics, unless it has an entry for each total.
  const mayFallShort =
    items[0]?.span && !text.isAdventure && !(rows[0]?.from === 1 && /^[2-9]/.test(titled ?? ''));
  const dice = titled && (mayFallShort || fits(titled, rows)) ? titled : told;
  const isRolled = dice !== undefined || placed.rollers.length > 0;
  if (!isRolled && !looksRolled(items, rows, placed.title, text)) return undefined;
  const isHeadRow = /^(?:results?|effects?)?$/i.test(own.name);
  const name = (isHeadRow ? '' : own.name) || above.name || text.fallback;
  const plain = rows.map((row) => ({ ...row, text: plainWords(row.text) }));
  return { name, dice, line: placed.block.lines[0], rows: plain, warnings: [] };
}
