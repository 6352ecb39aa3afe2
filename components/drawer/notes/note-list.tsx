'use client';

import type { ReactElement, ReactNode } from 'react';
import { useSessionNames } from '@/components/ledger/book/use-session-names';
import { EditableRow } from '@/components/prep/editing/editable-row';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { useNames } from '@/components/prep/links/use-names';
import { useTitle } from '@/components/prep/links/use-title';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import { changed, deleted } from '@/lib/prep/change';
import { notesByNight } from '@/lib/prep/facts/lists';
import { plainText, retype } from '@/lib/prep/markdown';
import { withLinks, type PickedLink } from '@/lib/prep/markdown/picked-links';
import type { JottedNote } from '@/lib/prep/records/note';
import { DrawerList, lastActions, NothingYet } from '../drawer-list';
import type { DrawerRequest } from '../open-drawer';
import { NoteText } from './note-text';

function NoteRow({ note }: { note: JottedNote }): ReactElement {
  const { edit } = usePrepActions();
  const nameOf = useNames(note.markdown);
  const title = useTitle(note);
  const value = plainText(note.markdown, nameOf);
  const remove = (): boolean => edit('deleting a note', [deleted(note)]);

  function save({ words }: { words: string }, picked: readonly PickedLink[]): boolean {
    if (words === '') return remove();
    const markdown = withLinks(retype(note.markdown, words, nameOf), picked);
    return edit('editing a note', [changed(note, { markdown })]);
  }

  return (
    <EditableRow
      name={title}
      actions={lastActions(note.id, remove)}
      editor={(control) => (
        <InPlaceEditor
          {...control}
          fields={[
            { key: 'words', label: 'Note', value, takesLinks: true, isProse: value.includes('\n') },
          ]}
          onSave={save}
        />
      )}
    >
      <NoteText note={note} />
    </EditableRow>
  );
}

export function NoteList({ request }: { request: DrawerRequest }): ReactNode {
  const notes = useRecords('note');
  const nameOfNight = useSessionNames();
  if (!notes) return <p className="text-faint py-3">Loading the notes…</p>;
  if (notes.length === 0) {
    return (
      <NothingYet title="No notes yet">
        Press m on any page and type: “Pim insulted @Bram.” Only you see a note. It turns up on
        whatever it links, and beside the night’s recap.
      </NothingYet>
    );
  }
  return [...notesByNight(notes)].map(([sessionId, own]) => (
    <div key={sessionId} className="mt-3">
      <h2 className="label">{nameOfNight(sessionId)}</h2>
      <DrawerList title={nameOfNight(sessionId)} items={own} soughtId={request.recordId}>
        {(note) => <NoteRow note={note} />}
      </DrawerList>
    </div>
  ));
}
