import type { FightRating, Rulebook } from '@/lib/engine/rule-set';
import type { PlannedFight, RosterLine } from './records/planned-fight';
import { forecastCount } from './roster-count';

export type Rosters = Pick<PlannedFight, 'roster' | 'waves'>;
export type BlockOf = (creatureId: string) => unknown;

/** How a planned fight looks to a party of one size, with every wave counted. */
export interface Outlook {
  partySize: number;
  foes: number;
  /** Dice decide the count, so it is the middle of their range. */
  isRolled: boolean;
  rating: FightRating | null;
  isTonight: boolean;
}

export function linesOf({ roster, waves }: Rosters): RosterLine[] {
  return [...roster, ...waves.flatMap((wave) => wave.roster)];
}

export function creatureIdsOf(fight: Rosters): string[] {
  return [...new Set(linesOf(fight).map((line) => line.creatureId))];
}

/** One fewer, tonight's party and one more. Whoever comes or goes is of the middle level. */
export function partiesAround<Hero>(heroes: Hero[], levelOf: (hero: Hero) => number): Hero[][] {
  const byLevel = heroes.toSorted((a, b) => levelOf(a) - levelOf(b));
  const middle = Math.floor((byLevel.length - 1) / 2);
  const parties = [
    byLevel.toSpliced(middle, 1),
    byLevel,
    [...byLevel, ...byLevel.slice(middle, middle + 1)],
  ];
  return parties.filter((party) => party.length > 0);
}

/** Empty when nobody is present. A creature that the library lacks is left out. */
export function outlooksFor(
  fight: Rosters,
  rules: Rulebook,
  sheets: unknown[],
  blockOf: BlockOf,
): Outlook[] {
  if (sheets.length === 0) return [];
  const lines = linesOf(fight).filter((line) => line.side === 'foes' && blockOf(line.creatureId));
  const levelOf = (sheet: unknown): number => rules.describeHero(sheet).level;
  return partiesAround(sheets, levelOf).map((party) => {
    const counts = lines.map((line) => ({ line, ...forecastCount(line, party.length) }));
    const foes = counts.flatMap(({ line, likely }) =>
      Array.from({ length: likely }, () => blockOf(line.creatureId)),
    );
    return {
      partySize: party.length,
      foes: foes.length,
      isRolled: counts.some(({ fewest, most }) => fewest !== most),
      rating: foes.length > 0 ? rules.rateFight(party, foes) : null,
      isTonight: party.length === sheets.length,
    };
  });
}
