import type { Editor } from '@tiptap/core';
import type { Term } from '@/lib/places/key/named';
import { markOf, useTermFinder } from '../../links/use-term-finder';
import { useHost } from '../text-host';
import type { CaretChoice } from './caret-menu';
import type { Suggesting } from './suggesting';

/** What `@` offers of the library: a creature is written in bold, and a rule in italics. */
export function useTermChoices(
  editor: Editor,
  range: Suggesting['range'],
  query: string,
): CaretChoice[] {
  const { namesRules } = useHost();
  const findTerms = useTermFinder();
  if (!namesRules) return [];

  function write(term: Term): void {
    const { tr, schema } = editor.state;
    const mark = schema.mark(markOf(term) === 'strong' ? 'bold' : 'italic');
    const words = schema.text(term.name, [mark]);
    editor.view.dispatch(tr.replaceWith(range.from, range.to, words).setStoredMarks([]));
  }

  return findTerms(query).map((term) => ({
    key: term.key,
    name: term.name,
    hint: term.kind,
    run: () => write(term),
  }));
}
