import pluralize from 'pluralize';
import { shownCount } from '@/lib/prep/count-choice';
import type { PlannedFight, RosterLine } from '@/lib/prep/records/planned-fight';
import { forecastCount, type CountForecast } from '@/lib/prep/roster-count';

/** The noun that takes the plural ends where "of Bats" or "(Diseased)" begins. */
const AFTER_THE_NOUN = /(?= (?:of|in|with|from) |,| \()/i;

// Words of the bestiary that the usual rules get wrong.
pluralize.addUncountableRule(/(?:folk|kin|drow|duergar|sahuagin|undead|spawn)$/i);
pluralize.addPluralRule(/(shaman|talisman|caiman)$/i, '$1s');

function inflect(name: string, change: (noun: string) => string): string {
  const noun = name.split(AFTER_THE_NOUN)[0] ?? name;
  return change(noun) + name.slice(noun.length);
}

export function pluralOf(name: string): string {
  return inflect(name, pluralize.plural);
}

export function singularOf(name: string): string {
  return inflect(name, pluralize.singular);
}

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

export function arrivalOf({ round }: PlannedFight['waves'][number]): string {
  return round === null ? 'On your word' : `Round ${round}`;
}
