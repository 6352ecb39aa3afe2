import MiniSearch from 'minisearch';
import { folded } from '@/lib/prep/rank-by-name';

export interface Searchable {
  id: string;
  name: string;
  text: string;
}

export interface Match {
  id: string;
  /** Every word typed is in its name. */
  isByName: boolean;
  /** The words of it that matched, folded. */
  terms: string[];
}

/** One letter begins too many words of running text to mean anything. */
const SHORTEST_PREFIX = 2;

export function newTextIndex(): MiniSearch<Searchable> {
  return new MiniSearch<Searchable>({
    fields: ['name', 'text'],
    processTerm: folded,
    searchOptions: {
      combineWith: 'AND',
      prefix: (term) => term.length >= SHORTEST_PREFIX,
      boost: { name: 5 },
    },
  });
}

export function matchesIn(index: MiniSearch<Searchable>, query: string): Match[] {
  const named = index.search(query, { fields: ['name'], prefix: true });
  const namedIds = new Set(named.map(({ id }) => id));
  const others = index.search(query).filter(({ id }) => !namedIds.has(id));
  return [...named, ...others].map(({ id, terms }) => ({
    id: String(id),
    isByName: namedIds.has(id),
    terms,
  }));
}
