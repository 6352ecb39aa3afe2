'use client';

import { Check, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { timeOf } from '@/components/ledger/when';
import { Button } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import { blankRecap, withNote } from '@/lib/prep/recap/edit-recap';
import type { Recap } from '@/lib/prep/records/recap';
import { Passage } from '../page/prose';

interface NightNotesProps {
  sessionId: string;
  recap: Recap | undefined;
}

/** What the GM jotted that night. A note stays secret until it is put in and published. */
export function NightNotes({ sessionId, recap }: NightNotesProps): ReactElement {
  const { save } = usePrepActions();
  const notes = useRecords('note')
    ?.filter((note) => note.sessionId === sessionId)
    .sort((a, b) => a.at - b.at);

  return (
    <section aria-label="Your notes that night">
      <h2 className="label mb-1">Your notes that night</h2>
      {notes?.length === 0 && (
        <p className="text-soft text-[13px]">
          None. Press <Kbd>m</Kbd> during play to jot one, and it waits here.
        </p>
      )}
      <ul>
        {notes?.map((note) => {
          const isIn = recap?.notesTaken.includes(note.id) ?? false;
          const putIn = (): void =>
            void save(withNote(recap ?? blankRecap(sessionId), note), 'adding a note to the recap');
          return (
            <li key={note.id} className="flex items-start gap-2.5 border-t py-2">
              <div className="min-w-0 flex-1 wrap-anywhere">
                <p className="text-faint text-xs tabular-nums">{timeOf(note.at)}</p>
                <div id={`note-${note.id}`} className={isIn ? 'text-soft' : undefined}>
                  <Passage markdown={note.markdown} />
                </div>
              </div>
              <Button
                tone={isIn ? 'quiet' : 'plain'}
                icon={isIn ? Check : Plus}
                aria-describedby={`note-${note.id}`}
                title={isIn ? 'Put it in again' : undefined}
                className={isIn ? 'text-green!' : undefined}
                onClick={({ detail: clicks }) => clicks < 2 && putIn()}
              >
                {isIn ? 'In the recap' : 'Put in'}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
