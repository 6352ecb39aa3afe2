'use client';

import { EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { InPlaceEditor, type Closing } from '@/components/prep/editing/in-place-editor';
import { edits } from '@/lib/client/edit-history';
import { notify } from '@/lib/client/notices';
import { newRecordId } from '@/lib/client/prep';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { created } from '@/lib/prep/change';
import { escapeText } from '@/lib/prep/markdown';
import { withLinks, type PickedLink } from '@/lib/prep/markdown/picked-links';
import { noteSchema } from '@/lib/prep/records/note';
import { jotting } from '../open-drawer';

export function NewNote({ cameFrom }: { cameFrom: EventTarget | null }): ReactElement {
  const store = usePrepStore();
  const underWayId = useTablePart(({ table }) => table.state.nights.sessionId);
  const tonight = useTonight();
  // An NPC made with @ belongs with the note, and must no more be the next thing undone.
  const [editsBefore] = useState(edits.get);
  const forgetEdits = (): void => edits.set(editsBefore);

  function save({ words }: { words: string }, picked: readonly PickedLink[]): boolean {
    if (words === '') return true;
    const { data: note, error } = noteSchema.safeParse({
      kind: 'note',
      id: newRecordId(),
      markdown: withLinks(escapeText(words), picked),
      at: Date.now(),
      sessionId: underWayId ?? tonight?.id,
    });
    if (!note) {
      notify(error.issues[0]?.message ?? 'That note cannot be saved.');
      return false;
    }
    // It stays out of the edit history, so that Ctrl+Z still takes back the last blow.
    store.apply([created(note)]);
    notify('Noted. It is in the drawer, under Notes.', 'done');
    return true;
  }

  function close(how: Closing): void {
    jotting.set(null);
    if (how === 'left') return;
    forgetEdits();
    if (cameFrom instanceof HTMLElement) cameFrom.focus({ preventScroll: true });
  }

  return (
    <section
      aria-label="New note"
      onBlur={forgetEdits}
      className="floating absolute bottom-3 left-5 grid max-h-[60%] w-[min(34rem,calc(100%-2.5rem))] grid-cols-1 gap-3 overflow-y-auto px-4 pt-3.5 pb-2.5 print:hidden"
    >
      <InPlaceEditor
        fields={[
          { key: 'words', label: 'Note', value: '', example: 'What happened?', takesLinks: true },
        ]}
        onSave={save}
        onClose={close}
      />
      <p className="text-faint -mx-1.5 flex items-center gap-1.5 text-xs">
        <EyeOff aria-hidden size={13} />
        <span className="grow">A note for you alone</span>@ links · Enter or Esc saves
      </p>
    </section>
  );
}
