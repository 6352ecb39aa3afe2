import type { Editor } from '@tiptap/core';
import { useGlossary } from '@/lib/client/use-glossary';
import { useLibrary } from '@/lib/client/use-library';
import { CREATURE, type Term } from '@/lib/places/key/named';
import { rankByName } from '@/lib/prep/rank-by-name';
import { useHost } from '../text-host';
import type { CaretChoice } from './caret-menu';
import type { Suggesting } from './suggesting';

const MOST_FOUND = 4;

/**
 * What `@` offers of the library, which holds no records to link. The name is written as a book
 * would set it, a creature in bold and a rule in italics, and so reads the same in an export.
 */
export function useTermChoices(
  editor: Editor,
  range: Suggesting['range'],
  query: string,
): CaretChoice[] {
  const { namesRules } = useHost();
  const { terms } = useGlossary();
  const shipped = new Set(useLibrary()?.creatures.map(({ id }) => id));
  if (!namesRules || query.trim() === '') return [];

  function write({ kind, name }: Term): void {
    const { tr, schema } = editor.state;
    const words = schema.text(name, [schema.mark(kind === CREATURE ? 'bold' : 'italic')]);
    editor.view.dispatch(tr.replaceWith(range.from, range.to, words).setStoredMarks([]));
  }

  const unlinkable = terms.filter(({ creatureId }) => !creatureId || shipped.has(creatureId));
  return rankByName(unlinkable, query)
    .slice(0, MOST_FOUND)
    .map((term) => ({ key: term.key, name: term.name, hint: term.kind, run: () => write(term) }));
}
