import { isFigureHeading, isNameHeading, nearestHeading, rowsNamed } from './lookup';
import type { Line } from './split-lines';
import { didYouMean } from './spelling';

export interface Header {
  headings: string[];
  /** Two when an action is named by its creature and itself. None when no column holds names. */
  namePlaces: number[];
}

export interface PasteProblem {
  /** Null for a fault of the whole paste. */
  line: number | null;
  name: string;
  column: string;
  why: string;
}

export function isHeader({ cells }: Line): boolean {
  const words = cells.filter((cell) => cell !== '');
  if (cells.length < 2 || words.some((word) => /^[+−-]?\d/.test(word))) return false;
  if (words.some(isNameHeading)) return words.length > 1;
  return words.some(isFigureHeading) && rowsNamed(words[0] ?? '').length === 0;
}

function namePlacesIn(headings: string[]): number[] {
  const places = headings.flatMap((heading, place) => (isNameHeading(heading) ? place : []));
  const isAction = (place: number): number => Number(/^action/i.test(headings[place] ?? ''));
  if (places.length > 0) return places.toSorted((a, b) => isAction(a) - isAction(b));
  // The corner above the names is often left empty.
  const corner = headings.findIndex((heading) => heading !== '') - 1;
  return corner < 0 ? [] : [corner];
}

export function readHeader({ number: line, cells: headings }: Line): {
  header: Header;
  problems: PasteProblem[];
} {
  const namePlaces = namePlacesIn(headings);
  const problems = headings
    .filter((heading) => heading !== '' && !isNameHeading(heading) && !isFigureHeading(heading))
    .map((column) => {
      const advice = didYouMean(nearestHeading(column)) || ' Rename it, or take it out.';
      return { line, name: '', column, why: `There is no such column.${advice}` };
    });
  if (namePlaces.length === 0) {
    const why = 'No column holds the names. Head the one that does with Name.';
    problems.push({ line, name: '', column: '', why });
  }
  return { header: { headings, namePlaces }, problems };
}
