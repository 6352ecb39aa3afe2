import { DiceError, findDice, rollDice, type DiceSource } from '@/lib/dice';
import { singularOf } from '@/lib/engine/plurals';
import { findRecord, type PrepIndex } from '@/lib/prep/records';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import type { RandomTable, TableRow } from '@/lib/prep/records/random-table';
import { followsParty, MAX_COMBATANTS, withinBounds } from '@/lib/prep/roster-count';

export const MAX_TABLE_DEPTH = 64;

/** Tables that each roll several more would otherwise multiply without end. */
const MOST_DRAWS = 100;

/** One roll on one table. */
export interface Draw {
  table: RandomTable;
  /** How many tables led to it. */
  depth: number;
  total: number;
  /** `d6 (4) = 4`, and then the dice in the row. */
  working: string[];
  row: TableRow;
  /** The row's, with their dice rolled. */
  text: string;
  creatures: RosterLine[];
}

export interface TableRoll {
  /** In the order rolled. */
  draws: Draw[];
  /** Why it stopped short, in words for the GM. */
  problem: string | null;
}

export type FindTable = (id: string) => RandomTable | undefined;

export function tablesIn(prep: PrepIndex): FindTable {
  return (id) => findRecord(prep, 'randomTable', id);
}

/** Dice in a row's words, once rolled. */
interface RolledDice {
  notation: string;
  total: number;
  /** The words from there to the next dice. */
  after: string;
}

/** The plural that a count stands before, with one word between at most: "giant rats". */
const COUNTED = /^( (?:[\p{L}-]+ )??)(\p{L}{2,}[^\Wsui]s)\b/u;

function afterOne(words: string): string {
  return words.replace(COUNTED, (_, before: string, plural: string) => before + singularOf(plural));
}

/** A chance such as 2-in-6 is for later, when somebody tries it. */
function withDiceRolled(
  { text: words, creatures }: TableRow,
  roll: (notation: string) => number,
): { text: string; rolled: RolledDice[] } {
  const found = findDice(words).filter(({ notation }) => !notation.includes('-in-'));
  const rolled = found.map(({ end, notation }, place) => {
    return { notation, total: roll(notation), after: words.slice(end, found[place + 1]?.start) };
  });
  const rest = rolled.map(({ notation, total, after }) => {
    const isOneCreature = total === 1 && creatures.some(({ count }) => count === notation);
    return `${total}${isOneCreature ? afterOne(after) : after}`;
  });
  return { text: words.slice(0, found[0]?.start) + rest.join(''), rolled };
}

/** Of the rolls with this line's dice, the one that stands before its name, or else the first. */
function rollFor(line: RosterLine, rolled: RolledDice[]): RolledDice | undefined {
  const [dice] = findDice(line.count);
  if (dice?.start !== 0 || dice.end !== line.count.length) return undefined;
  const alike = rolled.filter(({ notation }) => notation === dice.notation);
  const name = (line.name || line.creatureId.replaceAll('-', ' ')).toLowerCase();
  // A plural may change the last letter: wolves, harpies.
  const stem = name.slice(0, -1);
  return alike.find(({ after }) => after.toLowerCase().includes(stem)) ?? alike[0];
}

/**
 * Dice that the words have too are rolled once, so that "3 bandits" are three in the fight.
 * A count that follows the party waits for the fight, when the party is known.
 */
function withCountsRolled(
  lines: RosterLine[],
  rolled: RolledDice[],
  roll: (notation: string) => number,
): RosterLine[] {
  let unclaimed = rolled;
  return lines.map((line) => {
    if (followsParty(line.count) || /^\d+$/.test(line.count)) return line;
    const inWords = rollFor(line, unclaimed);
    unclaimed = unclaimed.filter((each) => each !== inWords);
    const count = withinBounds(line, inWords?.total ?? roll(line.count.replaceAll('÷', '/')));
    return { ...line, count: String(Math.min(count, MAX_COMBATANTS)) };
  });
}

/** Where rows overlap, the upper one is taken. A gap gives the reason as text. */
function drawFrom(
  table: RandomTable,
  depth: number,
  dice: DiceSource,
  typed?: number,
): Draw | string {
  const working = typed === undefined ? [] : [`${table.dice}: ${typed}, typed in`];
  function roll(notation: string): number {
    const result = rollDice(notation, dice);
    working.push(result.working);
    return result.total;
  }
  if (table.rows.length === 0) return `“${table.name}” has no rows yet.`;
  try {
    const total = typed ?? roll(table.dice);
    const row = table.rows.find(({ from, to }) => from <= total && total <= to);
    if (!row) return `“${table.name}” has no row for ${total}.`;
    const { text, rolled } = withDiceRolled(row, roll);
    const creatures = withCountsRolled(row.creatures, rolled, roll);
    return { table, depth, total, working, row, text, creatures };
  } catch (error) {
    if (error instanceof DiceError) return `“${table.name}” cannot be rolled. ${error.message}`;
    throw error;
  }
}

function loopWords(loop: RandomTable[]): string {
  const [first, ...others] = loop.map(({ name }) => `“${name}”`);
  const through = others.length > 0 ? ` through ${others.join(', then ')}` : '';
  return `${first} rolls itself${through}, so the roll stopped there.`;
}

/** Rolls a table, and every table that its row names. `typed` is a real roll on the first. */
export function rollTable(
  first: RandomTable,
  findTable: FindTable,
  dice: DiceSource,
  typed?: number,
): TableRoll {
  const draws: Draw[] = [];

  function rollOn(table: RandomTable, path: RandomTable[]): string | null {
    const seenAt = path.findIndex(({ id }) => id === table.id);
    if (seenAt >= 0) return loopWords(path.slice(seenAt));
    if (path.length === MAX_TABLE_DEPTH) {
      return `Tables can roll tables ${MAX_TABLE_DEPTH} deep at most, so the roll stopped before “${table.name}”.`;
    }
    if (draws.length === MOST_DRAWS) return `The roll stopped after ${MOST_DRAWS} tables.`;
    const draw = drawFrom(table, path.length, dice, path.length === 0 ? typed : undefined);
    if (typeof draw === 'string') return draw;
    draws.push(draw);
    for (const id of draw.row.tableIds) {
      const inner = findTable(id);
      if (!inner) return `“${table.name}” rolls a table that has been deleted.`;
      const problem = rollOn(inner, [...path, table]);
      if (problem) return problem;
    }
    return null;
  }

  const problem = rollOn(first, []);
  return { draws, problem };
}

/** The text of every row that came up, run together. */
export function textOf({ draws }: TableRoll): string {
  const told = draws.filter(({ text }) => text.trim() !== '');
  const pieces = told.map(({ text, depth }, place) => {
    const next = told[place + 1];
    if (!next || /[.:;,!?…]["'”’)]?$/.test(text.trim())) return text.trim();
    // A row leads in to the tables that it rolls, and those are a list.
    return text.trim() + (next.depth > depth ? ':' : ',');
  });
  return pieces.join(' ');
}
