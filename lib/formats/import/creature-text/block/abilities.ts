import { PRINTED_ABILITIES, type ByAbility, type PrintedAbility } from '@/lib/engine/printed';
import { plainSigns } from '../../figures';
import type { Note } from '../notes';

const NAME =
  /\b(?:s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?)(?![a-z])/gi;
const COLUMN_HEAD =
  /\b(?:mod(?:ifier)?s?|saves?|saving throws?|scores?|abilit(?:y|ies)|stats?|col\d+)\b/gi;
const TOKEN = new RegExp(String.raw`${NAME.source}|\(? ?[+-]? ?\d{1,2}`, 'gi');

/** Whether a line holds only the names of abilities, their figures and the heads of their grid. */
export function isAbilityLine(text: string): boolean {
  if (text.length > 300) return false;
  const rest = plainSigns(text).replace(NAME, '').replace(COLUMN_HEAD, '');
  return /^[\d\s()[\]+,;:|/.•·=-]*$/.test(rest) && !/\d{3}/.test(rest);
}

export function abilityNamed(word: string): PrintedAbility | undefined {
  const short = word.replace(' ', '').slice(0, 3).toLowerCase();
  return PRINTED_ABILITIES.find((ability) => ability === short);
}

export const namesAnAbility = (text: string): boolean => text.search(NAME) >= 0;
export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

interface Figure {
  value: number;
  /** Signed, bracketed or nought, as no score is. */
  isModifier: boolean;
}

/** For each ability in turn: its score, and then its modifier and save if it has them. */
function columnsOf(figures: Figure[]): number[][] {
  const columns: number[][] = [];
  let open: number[][] = [];
  let filled = 0;
  for (const { value, isModifier } of figures) {
    if (isModifier) {
      // A row of scores is followed by a row of modifiers, and a lone score by its own.
      open[filled % open.length]?.push(value);
      filled += 1;
      continue;
    }
    if (filled > 0) [open, filled] = [[], 0];
    const column = [value];
    open.push(column);
    columns.push(column);
  }
  return columns;
}

/** A PDF often loses the minus of a modifier or a save, and never a plus. */
function withLostSigns(own: Figure[]): number[] {
  const isWeak = (own[0]?.value ?? 10) < 10;
  return own.map(({ value, isModifier }, at) => (at > 0 && isWeak && !isModifier ? -value : value));
}

/** Reads a row, two rows, a column or the grid with saves, all by the order of their words. */
export function readAbilities(
  text: string,
  note: Note,
): { abilities?: ByAbility; saves?: ByAbility } {
  const names: PrintedAbility[] = [];
  const afterName: Figure[][] = [];
  for (const [token] of plainSigns(text).replace(COLUMN_HEAD, '').matchAll(TOKEN)) {
    const name = abilityNamed(token);
    if (name) {
      names.push(name);
      afterName.push([]);
      continue;
    }
    const value = Number(token.replace(/[( ]/g, ''));
    afterName.at(-1)?.push({ value, isModifier: value === 0 || /[(+-]/.test(token) });
  }

  const figures = afterName.flat();
  if (names.length === 6 && figures.length === 6 && figures.every((each) => each.isModifier)) {
    note('It gives modifiers and no ability scores. Each score is the lowest with that modifier.');
    const scores = names.map((name, at) => [name, Math.max(10 + 2 * (figures[at]?.value ?? 0), 1)]);
    return { abilities: Object.fromEntries(scores) };
  }
  const isInterleaved = afterName.every(([first]) => first && !first.isModifier);
  const columns = isInterleaved ? afterName.map(withLostSigns) : columnsOf(figures);
  if (columns.length !== names.length || new Set(names).size !== names.length) {
    note(`Its ability scores were left out: ${names.length} names have ${columns.length} scores.`);
    return {};
  }
  return fromColumns(names, columns, note);
}

function fromColumns(
  names: PrintedAbility[],
  columns: number[][],
  note: Note,
): { abilities: ByAbility; saves: ByAbility } {
  const abilities: ByAbility = {};
  const saves: ByAbility = {};
  for (const [at, name] of names.entries()) {
    const [score = 10, modifier, save] = columns[at] ?? [];
    abilities[name] = score;
    if (modifier !== undefined && modifier !== modifierOf(score)) {
      note(
        `${name.toUpperCase()} ${score} does not give the modifier ${modifier}. The score stands.`,
      );
    }
    if (save !== undefined && save !== modifier) saves[name] = save;
  }
  return { abilities, saves };
}
