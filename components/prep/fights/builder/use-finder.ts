import { useState } from 'react';
import { filterCreatures, NO_FILTERS, type Filters } from '@/components/bestiary/filter-creatures';
import { readCreatureQuery, respelled } from '@/components/table/creature-query';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { forecastCount } from '@/lib/prep/roster-count';

export const ORDERS = { name: 'By name', weakest: 'Weakest first', strongest: 'Strongest first' };
export type Order = keyof typeof ORDERS;

/** The search of the bestiary, and the creature that it has highlighted. */
export interface Finder {
  filters: Filters;
  filter(filters: Filters): void;
  order: Order;
  setOrder(order: Order): void;
  /** Leaves out whatever would take the fight past this band. Null leaves out nothing. */
  limit: number | null;
  setLimit(band: number | null): void;
  matches: CreatureSummary[];
  /** The 4 of "4 goblins". */
  count: number;
  /** The 1d4 of "1d4 wolves", for which `count` is the likely result. */
  formula: string | undefined;
  chosen: CreatureSummary | undefined;
  choose(id: string | undefined): void;
  step(by: number): void;
  clear(): void;
}

function inOrder(creatures: CreatureSummary[], order: Order): CreatureSummary[] {
  // The GM's own come first, as in the bestiary.
  if (order === 'name') {
    return creatures.toSorted(
      (a, b) => Number(!a.own) - Number(!b.own) || a.name.localeCompare(b.name),
    );
  }
  const sign = order === 'weakest' ? 1 : -1;
  return creatures.toSorted((a, b) => sign * (a.rankValue - b.rankValue || a.xp - b.xp));
}

/** `bandWith` gives the band that the fight would be in with so many more of a creature. */
export function useFinder(
  creatures: CreatureSummary[],
  partySize: number,
  bandWith: (creature: CreatureSummary, count: number) => number,
): Finder {
  const [filters, setFilters] = useState(NO_FILTERS);
  const [order, setOrder] = useState<Order>('name');
  const [limit, setLimit] = useState<number | null>(null);
  const [wantedId, choose] = useState<string>();
  const typed = readCreatureQuery(filters.search);
  const formula = typeof typed.count === 'string' ? typed.count : undefined;
  const count = formula
    ? forecastCount({ count: formula, floor: 1, ceiling: null }, partySize).likely
    : Math.max(Number(typed.count), 1);
  // What was just added stays though no more of it fit, or Enter again would add something else.
  const fits = (creature: CreatureSummary): boolean =>
    limit === null || creature.id === wantedId || bandWith(creature, count) <= limit;
  const matches = filterCreatures(inOrder(creatures, order), {
    ...filters,
    search: respelled(creatures, typed.name),
  }).filter(fits);
  const index = Math.max(
    0,
    matches.findIndex(({ id }) => id === wantedId),
  );

  return {
    filters,
    filter(next) {
      setFilters(next);
      // A new search starts at its best match. Clearing one leaves the GM's find on show.
      const isNewSearch = next.search !== filters.search && next.search.trim() !== '';
      choose(isNewSearch ? undefined : wantedId);
    },
    order,
    setOrder(next) {
      setOrder(next);
      choose(undefined);
    },
    limit,
    setLimit(band) {
      setLimit(band);
      choose(undefined);
    },
    matches,
    count,
    formula,
    chosen: matches[index],
    choose,
    clear() {
      setFilters(NO_FILTERS);
      setLimit(null);
    },
    step: (by) => choose(matches[Math.min(Math.max(index + by, 0), matches.length - 1)]?.id),
  };
}
