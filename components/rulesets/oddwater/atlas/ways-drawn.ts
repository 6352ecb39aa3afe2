import { locationIn, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { describeRequirement } from '@/lib/rulesets/oddwater/challenges/requirements';

/** A way as the book draws it, whatever a run has made of it. */
export interface DrawnWay {
  direction: 'To' | 'From';
  other: Location;
  /** Its name, and whatever binds it. */
  notes: string[];
}

function waysOut(book: Book, from: Location): DrawnWay[] {
  const paths = from.paths.map(({ to, name, isExclusive, isOneWay }) => ({
    to,
    notes: [name, isExclusive ? 'closes the other branches' : '', isOneWay ? 'no way back' : ''],
  }));
  const passages = from.interactions
    .filter(({ kind }) => kind === 'passage')
    .map(({ to, name, requirements }) => ({
      to,
      notes: [`by ${name}`, ...requirements.map((each) => `requires ${describeRequirement(each)}`)],
    }));
  return [...paths, ...passages].flatMap(({ to, notes }) => {
    const other = locationIn(book, to);
    return other ? [{ direction: 'To', other, notes: notes.filter(Boolean) }] : [];
  });
}

/** The ways out of a location, and then the ways into it. */
export function waysDrawn(book: Book, location: Location): DrawnWay[] {
  const inward = book.locations.flatMap((other) =>
    waysOut(book, other)
      .filter((way) => way.other.id === location.id)
      .map(({ notes }): DrawnWay => ({ direction: 'From', other, notes })),
  );
  return [...waysOut(book, location), ...inward];
}
