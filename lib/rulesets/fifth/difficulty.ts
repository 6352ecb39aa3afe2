import table from '@/content/fifth/difficulty.json';
import { splitEvenly } from '@/lib/engine/ledger/split';

const GRADES = ['easy', 'medium', 'hard', 'deadly'] as const;
type Grade = (typeof GRADES)[number];
export type Rating = 'trivial' | Grade;

export interface Difficulty {
  xp: number;
  adjustedXp: number;
  rating: Rating;
  xpEach: number;
  /** The adjusted XP at which each rating starts, for this party. */
  thresholds: Record<Grade, number>;
  working: string[];
}

/** How hard a fight is for heroes of these levels, and what it pays each of them. */
export function rateEncounter(levels: number[], foes: { xp: number }[]): Difficulty {
  const xp = foes.reduce((sum, foe) => sum + foe.xp, 0);
  const percent = multiplierPercent(foes.length, levels.length);
  const adjustedXp = Math.floor((xp * percent) / 100);
  const thresholds = thresholdsFor(levels);
  const reached = GRADES.findLast((grade) => adjustedXp >= thresholds[grade]);
  // With nobody present every threshold is 0, which would make one rat deadly.
  const rating = (levels.length > 0 && reached) || 'trivial';
  const xpEach =
    splitEvenly(
      xp,
      levels.map(() => 1),
    ).amounts[0] ?? 0;

  const heroes = counted(levels.length, 'hero', 'heroes');
  const opponents = counted(foes.length, 'foe', 'foes');
  const working = [
    `${opponents}: ${figure(xp)} XP`,
    `× ${percent / 100} for ${opponents} against ${heroes}: ${figure(adjustedXp)} adjusted XP`,
    `Thresholds: ${GRADES.map((grade) => `${grade} ${figure(thresholds[grade])}`).join(', ')}`,
    `${figure(xp)} XP among ${heroes}: ${figure(xpEach)} each`,
  ];
  return { xp, adjustedXp, rating, xpEach, thresholds, working };
}

function thresholdsFor(levels: number[]): Record<Grade, number> {
  const totals = { easy: 0, medium: 0, hard: 0, deadly: 0 };
  for (const level of levels) {
    const row = table.thresholds.findLast((each) => each.level <= Math.max(level, 1));
    for (const grade of GRADES) totals[grade] += row?.[grade] ?? 0;
  }
  return totals;
}

function multiplierPercent(foes: number, heroes: number): number {
  const rung = table.rungByFoes.findLast(({ from }) => foes >= from)?.rung;
  const shift = table.shiftByHeroes.findLast(({ from }) => heroes >= from)?.shift ?? 0;
  return rung === undefined ? 100 : (table.multiplierPercents[rung + shift] ?? 100);
}

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

function figure(value: number): string {
  return value.toLocaleString('en-GB');
}
