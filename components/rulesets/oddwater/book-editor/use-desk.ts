import { useMemo } from 'react';
import { notify } from '@/lib/client/notices';
import { usePrepActions, useRecord } from '@/lib/client/prep';
import { useCreatureList } from '@/lib/client/use-library';
import { useTable } from '@/lib/client/use-table';
import type { BookRecord } from '@/lib/prep/records/book';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import { editBook, type Edit } from '@/lib/rulesets/oddwater/atlas/edits';
import { flawsIn, type Flaw } from '@/lib/rulesets/oddwater/atlas/flaws';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { runOf, type Run } from '@/lib/rulesets/oddwater/expedition/run';

/** A book that is open for writing. */
export interface Desk {
  book: Book;
  /** Null for one of ours that has not been changed. */
  stored: BookRecord | null;
  /** Set while a run of it is unfinished. */
  run: Run | undefined;
  flaws: Flaw[];
  /**
   * Saves an edit of this very `book`, joined with any that have been made since. The label reads on
   * from "Undo". Returns false when it refuses, having told the GM why.
   */
  change(label: string, edit: Edit): boolean;
}

export interface LocationProps {
  desk: Desk;
  location: Location;
}

export function useDesk(book: Book): Desk {
  const actions = usePrepActions();
  const stored = useRecord('book', book.id) ?? null;
  const run = runOf(useTable(), book.id);
  const creatures = useCreatureList()?.creatures;
  const flaws = useMemo(() => {
    const known = new Set(creatures?.map(({ id }) => id));
    return flawsIn(book, { hasCreature: (id) => !creatures || known.has(id) });
  }, [book, creatures]);

  function change(label: string, edit: Edit): boolean {
    const { changes, problem } = editBook(book, stored, edit);
    if (changes) return actions.edit(label, changes);
    notify(problem);
    return false;
  }

  return { book, stored, run: run?.isFinished ? undefined : run, flaws, change };
}
