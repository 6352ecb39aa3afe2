// Creatures that a row's words name with a count: "2d4 goblins and an ogre".
import { findDice } from '@/lib/dice';
import { rosterLineSchema, type RosterLine } from '@/lib/prep/records/planned-fight';
import type { RandomTable, TableRow } from '@/lib/prep/records/random-table';
import { countProblem } from '@/lib/prep/roster-count';

export interface NamedCreature {
  creatureId: string;
  count: string;
}

export type ReadCreatures = (text: string) => NamedCreature[];

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const COUNT = new RegExp(
  String.raw`(?<![\p{L}\d]|\d[-–,.])(?:\d{1,3}|an?|${NUMBER_WORDS.join('|')})(?= )`,
  'giu',
);
const MOST_WORDS = 5;
const MOST_KINDS = 20;

/** A singular and its plural come to the same stem: wolf and wolves, harpy and harpies. */
function stemOf(word: string): string {
  return word
    .replace(/men$/, 'man')
    .replace(/ves$/, 'f')
    .replace(/(?:ies|ie|y)$/, 'i')
    .replace(/[es]+$/, '');
}

function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\d'’]+/gu) ?? []).map(stemOf);
}

function numberFor(word: string): string {
  return /^\d/.test(word) ? word : String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || 1);
}

function firstClauseOf(text: string): string {
  return text.split(/[.,;:(·]/, 1)[0] ?? '';
}

/** Each count in the text, with the rest of its clause. */
function countsIn(text: string): { count: string; clause: string }[] {
  const dice = findDice(text);
  const numbers = [...text.matchAll(COUNT)]
    .filter(({ index }) => !dice.some(({ start, end }) => start <= index && index < end))
    .map(({ 0: word, index }) => ({ end: index + word.length, notation: numberFor(word) }));
  return [...dice, ...numbers]
    .filter(({ notation }) => !notation.includes('-in-'))
    .sort((a, b) => a.end - b.end)
    .map(({ end, notation }) => {
      return { count: notation, clause: firstClauseOf(text.slice(end)) };
    });
}

/** Of two creatures with one name, the earlier in the list is meant. */
export function creatureReader(creatures: readonly { id: string; name: string }[]): ReadCreatures {
  const ids = new Map(creatures.toReversed().map(({ id, name }) => [stemsOf(name).join(' '), id]));

  /** The longest name that the words begin with, so that a wolf spider is no wolf. */
  function leading(stems: string[]): string | undefined {
    const names = stems.slice(0, MOST_WORDS).map((_, last) => stems.slice(0, last + 1).join(' '));
    return names.map((name) => ids.get(name)).findLast(Boolean);
  }

  return (text) => {
    // With no count a name must stand alone, since "Goblin graffiti" is nothing to fight.
    const alone = { count: '1', creatureId: ids.get(stemsOf(firstClauseOf(text)).join(' ')) };
    const counted = countsIn(text).map(({ count, clause }) => {
      return { count, creatureId: leading(stemsOf(clause)) };
    });
    return [alone, ...counted]
      .flatMap(({ count, creatureId }) =>
        creatureId && !countProblem(count) ? [{ creatureId, count }] : [],
      )
      .slice(0, MOST_KINDS);
  };
}

/** A row that has creatures already is the GM's own work, and nothing is offered for it. */
export function creaturesOffered(row: TableRow, read: ReadCreatures): RosterLine[] {
  if (row.creatures.length > 0) return [];
  return read(row.text).map((named, place) =>
    rosterLineSchema.parse({ id: `named${place + 1}`, ...named }),
  );
}

export function withNamedCreatures(table: RandomTable, read: ReadCreatures): RandomTable {
  const rows = table.rows.map((row) => {
    return { ...row, creatures: [...row.creatures, ...creaturesOffered(row, read)] };
  });
  return { ...table, rows };
}
