import table from '@/content/fifth/difficulty.json';
import { splitEvenly } from '@/lib/engine/ledger/split';
import { sumOf } from '@/lib/engine/numbers';
import type { FightGauge } from '@/lib/engine/rule-set';
import { capitalised, counted, formatNumber } from '@/lib/engine/words';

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
  const xp = sumOf(foes, (foe) => foe.xp);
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
    `${opponents}: ${formatNumber(xp)} XP`,
    `× ${percent / 100} for ${opponents} against ${heroes}: ${formatNumber(adjustedXp)} adjusted XP`,
    `Thresholds: ${GRADES.map((grade) => `${grade} ${formatNumber(thresholds[grade])}`).join(', ')}`,
    `${formatNumber(xp)} XP among ${heroes}: ${formatNumber(xpEach)} each`,
  ];
  return { xp, adjustedXp, rating, xpEach, thresholds, working };
}

/** The rating as the shared pages take it, with its scale and the room left in its band. */
export function gaugeEncounter(levels: number[], foes: { xp: number }[]): FightGauge {
  const difficulty = rateEncounter(levels, foes);
  const { rating, adjustedXp, thresholds, working } = difficulty;
  return {
    label: capitalised(rating),
    isDangerous: rating === 'deadly',
    working: levels.length > 0 ? [...working, shareOfDay(adjustedXp, levels)] : working,
    score: adjustedXp,
    unit: 'adjusted XP',
    bands: [
      { label: 'Trivial', from: 0 },
      ...GRADES.map((grade) => ({ label: capitalised(grade), from: thresholds[grade] })),
    ],
    room: levels.length > 0 ? roomLeft(difficulty, foes.length, levels.length) : [],
  };
}

function roomLeft(difficulty: Difficulty, foes: number, heroes: number): string[] {
  const { xp, adjustedXp, rating, thresholds } = difficulty;
  const next = GRADES.find((grade) => adjustedXp < thresholds[grade]);
  if (!next) {
    const over = adjustedXp - thresholds.deadly;
    if (over === 0) return ['Exactly at the threshold for Deadly.'];
    const times = Math.floor((adjustedXp * 10) / thresholds.deadly) / 10;
    const multiple = times >= 1.5 ? `: ${formatNumber(times)} times its threshold` : '';
    return [`${formatNumber(over)} adjusted XP past Deadly${multiple}.`];
  }

  // One more foe may raise the multiplier for all, so the gap is not what there is to spend.
  const percent = multiplierPercent(foes + 1, heroes);
  const spare = Math.ceil((thresholds[next] * 100) / percent) - 1 - xp;
  return [
    `${formatNumber(thresholds[next] - adjustedXp)} adjusted XP short of ${capitalised(next)}.`,
    spare >= 0
      ? `It stays ${capitalised(rating)} with one more foe of up to ${formatNumber(spare)} XP.`
      : `Any further foe gets there, as the multiplier rises to × ${percent / 100}.`,
  ];
}

function shareOfDay(adjustedXp: number, levels: number[]): string {
  const budget = partyTotal(levels, 'day');
  const percent = Math.round((adjustedXp * 100) / budget);
  return `${formatNumber(percent)}% of an adventuring day’s ${formatNumber(budget)} adjusted XP`;
}

function thresholdsFor(levels: number[]): Record<Grade, number> {
  const totals = { easy: 0, medium: 0, hard: 0, deadly: 0 };
  for (const grade of GRADES) totals[grade] = partyTotal(levels, grade);
  return totals;
}

function partyTotal(levels: number[], column: Grade | 'day'): number {
  return levels.reduce((sum, level) => {
    const row = table.thresholds.findLast((each) => each.level <= Math.max(level, 1));
    return sum + (row?.[column] ?? 0);
  }, 0);
}

function multiplierPercent(foes: number, heroes: number): number {
  const rung = table.rungByFoes.findLast(({ from }) => foes >= from)?.rung;
  const shift = table.shiftByHeroes.findLast(({ from }) => heroes >= from)?.shift ?? 0;
  return rung === undefined ? 100 : (table.multiplierPercents[rung + shift] ?? 100);
}
