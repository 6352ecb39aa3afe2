import { NO_PRIZE, readPrize } from '@/components/ledger/prize-draft';
import type { HeroColumns } from '@/components/rulesets/party-panels';
import { typedNumber } from '@/components/ui/typed-number';
import type { Rulebook } from '@/lib/engine/rule-set';
import { sameName } from '@/lib/engine/words';
import type { Prize } from '@/lib/prep/records/reward';
import { heroProblem, usualOpeningXp, type HeroDraft } from '../hero-draft';

/** What is typed in each cell, by the key of its column. */
export type Row = Record<string, string | undefined>;

export interface Column {
  key: string;
  label: string;
  isNumber: boolean;
}

export interface Grid {
  rules: Rulebook;
  sheet: HeroColumns;
  awardsXp: boolean;
  acLabel: string;
  /** From the engine's AC to the one that is typed, and back. */
  convertAc(ac: number): number;
}

export interface Newcomer {
  hero: HeroDraft;
  opening: Prize;
}

export function columnsOf({ rules, sheet, awardsXp, acLabel }: Grid): Column[] {
  const words = (key: string, label: string): Column => ({ key, label, isNumber: false });
  const number = (key: string, label: string): Column => ({ key, label, isNumber: true });
  return [
    words('name', 'Name'),
    words('player', 'Player'),
    words('calling', sheet.callingLabel ?? 'Calling'),
    ...Object.entries(sheet.labels).map(([key, label]) =>
      number(key, key === 'ac' ? acLabel : label),
    ),
    ...(awardsXp ? [number('xp', 'XP')] : []),
    ...(rules.economy.heroesHoldGoods ? [words('coin', 'Coin')] : []),
  ];
}

export function isBlank(row: Row): boolean {
  return Object.values(row).every((text) => !text?.trim());
}

function onScale(grid: Grid, key: string, value: number): number {
  return key === 'ac' ? grid.convertAc(value) : value;
}

function typedFigures(grid: Grid, row: Row): Record<string, number> {
  return Object.fromEntries(
    Object.keys(grid.sheet.labels).flatMap((key) => {
      const value = typedNumber(row[key] ?? '');
      return value === null || Number.isNaN(value) ? [] : [[key, onScale(grid, key, value)]];
    }),
  );
}

function heroOf(grid: Grid, row: Row): HeroDraft {
  const { name = '', player = '', calling = '' } = row;
  const typed = typedFigures(grid, row);
  const sheet = { calling, ...grid.sheet.usual(calling, typed), ...typed };
  return { name: name.trim(), player, companion: null, sheet };
}

/** What each blank number of this row stands for. */
export function usualCells(grid: Grid, row: Row): Record<string, number | undefined> {
  const usual = grid.sheet.usual(row.calling ?? '', typedFigures(grid, row));
  return {
    ...Object.fromEntries(Object.entries(usual).map(([key, n]) => [key, onScale(grid, key, n)])),
    xp: usualOpeningXp(heroOf(grid, row), grid.rules) ?? 0,
  };
}

export interface RowFault {
  problem: string;
  /** The column at fault. */
  key?: string;
}

export interface RowReading {
  value?: Newcomer;
  faults: RowFault[];
}

function faultsInCells(grid: Grid, row: Row, taken: readonly string[]): RowFault[] {
  const name = row.name?.trim() ?? '';
  const usual = usualCells(grid, row);
  const faults: RowFault[] = [];
  if (!name) faults.push({ key: 'name', problem: 'Give them a name.' });
  else if (taken.some((other) => sameName(other, name)))
    faults.push({ key: 'name', problem: 'Another hero has that name.' });
  for (const { key, label } of columnsOf(grid).filter(({ isNumber }) => isNumber)) {
    const value = typedNumber(row[key] ?? '') ?? usual[key];
    if (value === undefined) faults.push({ key, problem: `Fill in their ${label}.` });
    if (Number.isNaN(value)) faults.push({ key, problem: `${label} must be a whole number.` });
  }
  return faults;
}

/** `taken` holds the names of the party, and of the rows above. */
export function readRow(grid: Grid, row: Row, taken: readonly string[] = []): RowReading {
  const hero = heroOf(grid, row);
  const faults = faultsInCells(grid, row, taken);
  // The rules can judge only a sheet that has all its figures.
  const problem = faults.length === 0 && heroProblem(hero, grid.rules);
  if (problem) faults.push({ problem });

  const typedXp = typedNumber(row.xp ?? '') ?? usualCells(grid, row).xp;
  const xp = (grid.awardsXp && typedXp) || 0;
  const opening = readPrize({ ...NO_PRIZE, xp, coin: row.coin ?? '' }, grid.rules.coins);
  if (!opening.value)
    return { faults: [...faults, { key: xp < 0 ? 'xp' : 'coin', problem: opening.problem }] };
  return faults.length > 0 ? { faults } : { value: { hero, opening: opening.value }, faults };
}
