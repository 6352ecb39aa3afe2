'use client';

import type { ReactNode } from 'react';
import { useBacklinks } from '@/lib/client/prep';
import { newestFirst } from '@/lib/prep/facts/lists';
import { NoteText } from './note-text';

/** The notes that link to a record. */
export function LinkedNotes({ recordId }: { recordId: string }): ReactNode {
  const notes = useBacklinks(recordId)?.filter((record) => record.kind === 'note');
  if (!notes?.length) return null;
  return (
    <section aria-label="Your notes" className="mt-2 first:mt-0 print:hidden">
      <h2 className="label mb-1">Your notes</h2>
      <ul className="grid gap-2">
        {newestFirst(notes).map((note) => (
          <li key={note.id} className="border-l-2 pl-3">
            <NoteText note={note} />
          </li>
        ))}
      </ul>
    </section>
  );
}
