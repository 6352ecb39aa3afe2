import type { CreatureSummary, FightGauge, Rulebook } from '@/lib/engine/rule-set';
import { partiesAround } from '@/lib/prep/outlook';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { forecastCount, MAX_COMBATANTS } from '@/lib/prep/roster-count';

export type CreaturesById = ReadonlyMap<string, CreatureSummary>;

/** A fight as one party would meet it. */
export interface Weighing {
  levels: number[];
  foes: CreatureSummary[];
  /** Undefined where the rules have no measure of difficulty. */
  gauge: FightGauge | undefined;
}

/** One entry to a foe. As on the fight's chip, allies and deleted creatures are left out. */
export function foesOf(
  lines: RosterLine[],
  creatures: CreaturesById,
  partySize: number,
): CreatureSummary[] {
  return lines.flatMap((line) => {
    const creature = creatures.get(line.creatureId);
    if (!creature || line.side !== 'foes') return [];
    return Array.from({ length: forecastCount(line, partySize).likely }, () => creature);
  });
}

export function weigh(
  rules: Rulebook,
  lines: RosterLine[],
  creatures: CreaturesById,
  levels: number[],
): Weighing {
  const foes = foesOf(lines, creatures, levels.length);
  return { levels, foes, gauge: rules.gauge?.read(levels, foes) };
}

/** For one hero fewer, if that leaves any, and for one more. */
export function weighNeighbours(
  rules: Rulebook,
  lines: RosterLine[],
  creatures: CreaturesById,
  levels: number[],
): Weighing[] {
  return partiesAround(levels, (level) => level)
    .filter((party) => party.length !== levels.length)
    .map((party) => weigh(rules, lines, creatures, party));
}

/** What the fight would be with `count` more of a creature. */
export function gaugeWith(
  rules: Rulebook,
  { levels, foes }: Weighing,
  creature: CreatureSummary,
  count: number,
): FightGauge | undefined {
  // The count is as typed, and may be millions.
  const added = Array.from({ length: Math.min(count, MAX_COMBATANTS) }, () => creature);
  return rules.gauge?.read(levels, [...foes, ...added]);
}

export function sumOf(foes: CreatureSummary[], figure: (foe: CreatureSummary) => number): number {
  return foes.reduce((sum, foe) => sum + figure(foe), 0);
}

/** Which band the score is in, counted from 0. */
export function bandOf({ score, bands }: FightGauge): number {
  return bands.findLastIndex(({ from }) => score >= from);
}

/** How far the score has come through each band, from 0 to 1. The last is full at twice its start. */
export function bandFills({ score, bands }: FightGauge): number[] {
  return bands.map(({ from }, index) => {
    const to = bands[index + 1]?.from ?? from * 2;
    return Math.min(Math.max((score - from) / (to - from), 0), 1);
  });
}
