import pluralize from 'pluralize';
import type { CreatureSummary } from '@/lib/engine/rule-set';

/** An empty field lets everything through. */
export interface Filters {
  search: string;
  rank: string;
  type: string;
  size: string;
  /** Only the campaign's own creatures. */
  ownOnly: boolean;
}

export const NO_FILTERS: Filters = { search: '', rank: '', type: '', size: '', ownOnly: false };

const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'];

/** Those that pass, with the name typed first, then names that start with it, then the rest. */
export function filterCreatures(creatures: CreatureSummary[], filters: Filters): CreatureSummary[] {
  const search = plain(filters.search);
  const words = search.split(' ');
  const facets = (['rank', 'type', 'size'] as const).filter((facet) => filters[facet]);
  const names = formsOf(search);
  const closeness = ({ name }: CreatureSummary): number =>
    2 * Number(names.includes(plain(name))) + Number(plain(name).startsWith(search));

  return creatures
    .filter(({ own }) => own || !filters.ownOnly)
    .filter((creature) => facets.every((facet) => creature[facet] === filters[facet]))
    .filter(({ name, type }) => words.every((word) => mentions(plain(`${name} ${type}`), word)))
    .sort((a, b) => closeness(b) - closeness(a));
}

/** What each filter can be set to, in its natural order. */
export function filterChoices(
  creatures: CreatureSummary[],
): Record<'rank' | 'type' | 'size', string[]> {
  const distinct = (values: string[]): string[] => [...new Set(values)].filter(Boolean);
  const sizeOrder = (size: string): number => SIZES.indexOf(size.toLowerCase());
  return {
    rank: distinct(creatures.toSorted((a, b) => a.rankValue - b.rankValue).map(({ rank }) => rank)),
    type: distinct(creatures.map(({ type }) => type)).sort(),
    size: distinct(creatures.map(({ size }) => size)).sort((a, b) => sizeOrder(a) - sizeOrder(b)),
  };
}

/** A GM who wants three goblins types "goblins", and one who wants a pack types "wolves". */
function formsOf(typed: string): string[] {
  if (typed.length <= 3) return [typed];
  return [typed, typed.replace(/s$/, ''), pluralize.singular(typed)];
}

function mentions(text: string, word: string): boolean {
  return formsOf(word).some((form) => text.includes(form));
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}
