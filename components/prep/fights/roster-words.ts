import { pluralOf } from '@/lib/engine/plurals';
import { shownCount } from '@/lib/prep/count-choice';
import type { PlannedFight, RosterLine } from '@/lib/prep/records/planned-fight';
import { forecastCount, type CountForecast } from '@/lib/prep/roster-count';

export { pluralOf, singularOf } from '@/lib/engine/plurals';

export function countText({ fewest, most }: CountForecast): string {
  return fewest === most ? String(most) : `${fewest}–${most}`;
}

export interface LineWords {
  count: string;
  name: string;
  /** What goes in brackets after the name. */
  asides: string[];
}

/** The parts of "5 Bailiffs (PCs + 1, as bandit)". */
export function lineWords(line: RosterLine, libraryName: string, partySize: number): LineWords {
  const forecast = forecastCount(line, partySize);
  const name = line.name || libraryName;
  const asides = [
    /^\s*\d+\s*$/.test(line.count) ? '' : shownCount(line.count),
    name.toLowerCase() === libraryName.toLowerCase() ? '' : `as ${libraryName.toLowerCase()}`,
    line.side === 'party' ? 'ally' : '',
    line.visibility === 'shown' ? '' : 'hidden',
  ];
  return {
    count: countText(forecast),
    name: forecast.most === 1 ? name : pluralOf(name),
    asides: asides.filter(Boolean),
  };
}

/** What stands before a name: "3 ", or nothing before "The Mother". */
export function countBefore(count: string, name: string): string {
  return count === '1' && /^the\s/i.test(name) ? '' : `${count} `;
}

export function arrivalOf({ round }: PlannedFight['waves'][number]): string {
  return round === null ? 'On your word' : `Round ${round}`;
}
