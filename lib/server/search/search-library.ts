import type MiniSearch from 'minisearch';
import type { RuleSet } from '@/lib/engine/rule-set';
import type { SearchHit } from '@/lib/formats/search';
import { libraryOf } from '../library';
import { excerptOf } from './excerpt';
import { matchesIn, newTextIndex, type Searchable } from './text-index';

interface LibrarySearch {
  index: MiniSearch<Searchable>;
  entries: { hit: SearchHit; text: string }[];
}

const searches = new Map<string, LibrarySearch>();

/** Only the rule set knows a stat block's shape, but any that has prose calls it `name` or `text`. */
function proseIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]: [string, unknown]) => {
    if (typeof inner !== 'string') return proseIn(inner);
    return ['name', 'text', 'type'].includes(field) ? [inner] : [];
  });
}

function indexLibrary(rules: RuleSet): LibrarySearch {
  const { creatures, reference } = libraryOf(rules.id);
  const entries: LibrarySearch['entries'] = [
    ...reference.map((entry) => ({
      hit: { type: 'reference' as const, entry, title: entry.name, hint: entry.kind, excerpt: '' },
      text: entry.text,
    })),
    ...creatures.map((block) => {
      const { id, name } = rules.describeCreature(block);
      const hit = { type: 'creature' as const, id, title: name, hint: 'Creature', excerpt: '' };
      return { hit, text: proseIn(block).join('\n') };
    }),
  ];
  const index = newTextIndex();
  index.addAll(
    entries.map(({ hit, text }, place) => ({ id: String(place), name: hit.title, text })),
  );
  return { index, entries };
}

export function searchLibrary(rules: RuleSet, query: string, most: number): SearchHit[] {
  const search = searches.get(rules.id) ?? indexLibrary(rules);
  searches.set(rules.id, search);
  return matchesIn(search.index, query)
    .slice(0, most)
    .flatMap(({ id, isByName, terms }) => {
      const entry = search.entries[Number(id)];
      return entry ? [{ ...entry.hit, excerpt: isByName ? '' : excerptOf(entry.text, terms) }] : [];
    });
}
