import { createContext } from 'react';
import { useGlossary } from '@/lib/client/use-glossary';
import { useLibrary } from '@/lib/client/use-library';
import { CREATURE, type Term } from '@/lib/places/key/named';
import { rankByName } from '@/lib/prep/rank-by-name';

export type TermFinder = (query: string) => Term[];

const MOST_FOUND = 4;

/** What `@` offers of the library in the plain fields below it. */
export const TermsOnOffer = createContext<TermFinder>(() => []);

/** A name is written as a book would set it, and so reads the same in an export. */
export function markOf({ kind }: Term): 'strong' | 'emphasis' {
  return kind === CREATURE ? 'strong' : 'emphasis';
}

/** Finds the library's creatures, spells and rules, which are no records and cannot be linked. */
export function useTermFinder(): TermFinder {
  const { terms } = useGlossary();
  const library = useLibrary();
  return (query) => {
    if (query.trim() === '') return [];
    const shipped = new Set(library?.creatures.map(({ id }) => id));
    const unlinkable = terms.filter(({ creatureId }) => !creatureId || shipped.has(creatureId));
    return rankByName(unlinkable, query).slice(0, MOST_FOUND);
  };
}
