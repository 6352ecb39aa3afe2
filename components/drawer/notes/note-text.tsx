import type { ReactElement } from 'react';
import { dateOf, timeOf, whenOf } from '@/components/ledger/when';
import { Passage } from '@/components/prep/page/prose';
import type { JottedNote } from '@/lib/prep/records/note';

export function NoteText({ note: { at, markdown } }: { note: JottedNote }): ReactElement {
  return (
    <div className="min-w-0 wrap-anywhere [&_a]:py-1">
      <time
        dateTime={new Date(at).toISOString()}
        title={`${dateOf(at)}, ${timeOf(at)}`}
        className="text-faint font-sans text-xs tabular-nums"
      >
        {whenOf(at)}
      </time>
      <Passage markdown={markdown} />
    </div>
  );
}
