// Whether a grid lists heroes or creatures, by its heads.
import type { GridRow } from '../tables/grid';
import { isRollHead } from '../tables/titles';
import { columnOf, columnsIn, type Column } from './columns';

export type RosterKind = 'creatures' | 'heroes';

export const NAMES: Column[] = ['heroName', 'name', 'creatureName'];
const FIGURES: Column[] = ['ac', 'ascendingAc', 'hp', 'maxHp'];
const PARTY_TITLE = /\b(?:party|characters|heroes|pcs|players)\b/i;
const CREATURES_TITLE = /\b(?:monsters?|creatures?|bestiary|foes|enemies|npcs?)\b/i;
const MOST_LABELS = 200;

/** In a Markdown table among other text, more must show that it is a list to import. */
export function kindOf(heads: string[], title: string, isAlone: boolean): RosterKind | undefined {
  const columns = columnsIn(heads);
  const has = (...wanted: Column[]): boolean => wanted.some((column) => columns.has(column));
  if (!has(...NAMES, 'player') || isRollHead(heads[0] ?? '')) return undefined;
  const hasFigures = has(...FIGURES);
  const isParty = has('player', 'heroName') || PARTY_TITLE.test(title);
  if (has('cr') && !isParty) return hasFigures || isAlone ? 'creatures' : undefined;
  if (isParty) {
    const hasMore = has('passivePerception') || (isAlone && has('level', 'class'));
    return hasFigures || hasMore ? 'heroes' : undefined;
  }
  if (!hasFigures)
    return isAlone && has('class') && has('level') && columns.size === heads.length
      ? 'heroes'
      : undefined;
  if (has('creatureName') || CREATURES_TITLE.test(title)) return 'creatures';
  if (has('class', 'level', 'race')) return 'heroes';
  if (has('hitDice', 'type', 'size', 'morale')) return 'creatures';
  const hasBoth = has('ac', 'ascendingAc') && has('hp', 'maxHp');
  return isAlone && (hasBoth || has('passivePerception')) ? 'heroes' : undefined;
}

/** The labels down the first column, if each hero has a column. The corner stands for the name. */
export function labelsDown(rows: GridRow[]): string[] {
  const labels = rows.slice(0, MOST_LABELS).map(({ cells }) => cells[0] ?? '');
  const isNamed = labels.some((label) => NAMES.some((name) => name === columnOf(label)));
  return isNamed || columnOf(labels[0] ?? '') ? labels : labels.with(0, 'Name');
}

export function kindOfRows(
  rows: GridRow[],
  title: string,
  isAlone: boolean,
): RosterKind | undefined {
  const across = rows[0] && kindOf(rows[0].cells, title, isAlone);
  if (across || rows.length < 2) return across;
  const labels = labelsDown(rows);
  const kind = kindOf(labels, title, isAlone);
  // A stat block may be set out as labels and values too.
  const isOne = rows.every(({ cells }) => cells.length <= 2);
  const isParty = labels.some((label) => /^(?:player|class|heroName)$/.test(columnOf(label) ?? ''));
  const isBlock = labels.some((label) => /^(?:actions|attacks?|speed)$/i.test(label)) && !isParty;
  const isHeaded =
    columnOf(rows[1]?.cells[0] ?? '') !== undefined || columnOf(rows[0]?.cells[0] ?? '');
  return isHeaded && !isBlock && (!isOne || isParty) ? kind : undefined;
}
