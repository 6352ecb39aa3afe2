'use client';

import type { ReactElement } from 'react';
import type { RecordOf } from '@/lib/prep/records';
import { FactLine } from './facts/fact-line';
import { NoteText } from './notes/note-text';
import { openDrawer, type DrawerTab } from './open-drawer';
import { ThreadLine } from './threads/thread-line';

const TABS = { fact: 'Facts', thread: 'Threads', note: 'Notes' } satisfies Record<
  string,
  DrawerTab
>;

interface StoryDetailsProps {
  record: RecordOf<'fact' | 'thread' | 'note'>;
  /** False under a heading that has named the record already. */
  isNamed?: boolean;
}

/** A fact, thread or note as it stands in a page or on a card. */
export function StoryDetails({ record, isNamed }: StoryDetailsProps): ReactElement {
  const tab = TABS[record.kind];
  return (
    <div className="flex items-start justify-between gap-3 font-sans text-sm">
      {record.kind === 'fact' && <FactLine fact={record} isNamed={isNamed} />}
      {record.kind === 'thread' && <ThreadLine thread={record} isNamed={isNamed} />}
      {record.kind === 'note' && <NoteText note={record} />}
      <button
        type="button"
        onClick={() => openDrawer(tab, record.id)}
        className="text-faint hover:bg-raised hover:text-ink -my-0.5 h-6 shrink-0 rounded-md px-1.5 text-xs font-medium print:hidden"
      >
        Open in {tab}
      </button>
    </div>
  );
}
