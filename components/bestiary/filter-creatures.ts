import pluralize from 'pluralize';
import type { CreatureSummary } from '@/lib/engine/rule-set';

/** An empty field lets everything through. */
export interface Filters {
  search: string;
  /** The ends of a range of `rankValue`. Null leaves an end open. */
  lowest: number | null;
  highest: number | null;
  type: string;
  size: string;
  /** Only the campaign's own creatures. */
  ownOnly: boolean;
}

export const NO_FILTERS: Filters = {
  search: '',
  lowest: null,
  highest: null,
  type: '',
  size: '',
  ownOnly: false,
};

const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'];

/** Those that pass, with the name typed first, then names that start with it, then the rest. */
export function filterCreatures(creatures: CreatureSummary[], filters: Filters): CreatureSummary[] {
  const search = plain(filters.search);
  const words = search.split(' ').map(formsOf);
  const facets = (['type', 'size'] as const).filter((facet) => filters[facet]);
  const { lowest, highest } = filters;
  const names = formsOf(search);
  const closeness = ({ name }: CreatureSummary): number =>
    2 * Number(names.includes(plain(name))) + Number(plain(name).startsWith(search));

  return creatures
    .filter(({ own }) => own || !filters.ownOnly)
    .filter(({ rankValue }) => rankValue >= (lowest ?? -Infinity))
    .filter(({ rankValue }) => rankValue <= (highest ?? Infinity))
    .filter((creature) => facets.every((facet) => creature[facet] === filters[facet]))
    .filter(
      (creature) => search === '' || mentions(plain(`${creature.name} ${creature.type}`), words),
    )
    .map((creature) => ({ creature, rank: search === '' ? 0 : closeness(creature) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ creature }) => creature);
}

/** Moves one end of the range. The other gives way, so that the range is never empty. */
export function withRankEnd(
  filters: Filters,
  end: 'lowest' | 'highest',
  value: number | null,
): Filters {
  const moved = { ...filters, [end]: value };
  const isCrossed = (moved.lowest ?? -Infinity) > (moved.highest ?? Infinity);
  return isCrossed ? { ...filters, lowest: value, highest: value } : moved;
}

export interface FilterChoices {
  rank: { label: string; value: number }[];
  type: string[];
  size: string[];
}

/** What each filter can be set to, in its natural order. */
export function filterChoices(creatures: CreatureSummary[]): FilterChoices {
  const ranks = new Map(creatures.map(({ rank, rankValue }) => [rankValue, rank]));
  const distinct = (values: string[]): string[] => [...new Set(values)].filter(Boolean);
  const sizeOrder = (size: string): number => SIZES.indexOf(size.toLowerCase());
  return {
    rank: [...ranks]
      .flatMap(([value, label]) => (label ? [{ label, value }] : []))
      .sort((a, b) => a.value - b.value),
    type: distinct(creatures.map(({ type }) => type)).sort(),
    size: distinct(creatures.map(({ size }) => size)).sort((a, b) => sizeOrder(a) - sizeOrder(b)),
  };
}

/** A GM who wants three goblins types "goblins", and one who wants a pack types "wolves". */
function formsOf(typed: string): string[] {
  if (typed.length <= 3) return [typed];
  return [typed, typed.replace(/s$/, ''), pluralize.singular(typed)];
}

function mentions(text: string, words: string[][]): boolean {
  return words.every((forms) => forms.some((form) => text.includes(form)));
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}
