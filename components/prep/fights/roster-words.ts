import { pluralOf } from '@/lib/engine/plurals';
import { shownCount } from '@/lib/prep/count-choice';
import type { PlannedFight, RosterLine } from '@/lib/prep/records/planned-fight';
import { forecastCount, type CountForecast } from '@/lib/prep/roster-count';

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

export interface Band {
  /** Stands for them all, under the name that they share. */
  line: RosterLine;
  names: string[];
}

function isOneOfMany(line: RosterLine, other: RosterLine | undefined): boolean {
  const likeness = (each: RosterLine): string => JSON.stringify({ ...each, id: '', name: '' });
  const isNamedOne = line.count === '1' && line.name !== '' && line.alias !== '';
  return (
    isNamedOne && other !== undefined && other.name !== '' && likeness(line) === likeness(other)
  );
}

/** Neighbouring lines that differ only in their own names read as one: "3 Bandits (Moll, …)". */
export function bandsOf(roster: readonly RosterLine[]): Band[] {
  const runs: [RosterLine, ...RosterLine[]][] = [];
  for (const line of roster) {
    const run = runs.at(-1);
    if (run && isOneOfMany(line, run[0])) run.push(line);
    else runs.push([line]);
  }
  return runs.map((run) => {
    const [first] = run;
    if (run.length === 1) return { line: first, names: [] };
    const line = { ...first, count: String(run.length), name: first.alias };
    return { line, names: run.map(({ name }) => name) };
  });
}
