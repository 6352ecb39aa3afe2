'use client';

import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useLeaving } from '@/components/prep/editing/use-leaving';
import { LinkingText } from '@/components/prep/links/linking-text';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useTonight } from '@/lib/client/use-tonight';
import { oneLine } from '@/lib/prep/markdown';
import { factSchema } from '@/lib/prep/records/fact';
import { threadSchema } from '@/lib/prep/records/thread';
import { focusDrawer, openDrawer, shutDrawer } from './open-drawer';
import { usePublicWords } from './use-public-words';
import { useNightInView } from './use-story';

const LONGEST_NAME = 200;
const LONGEST_NOTE = 2000;

const INVITATIONS = { fact: 'Add a secret or a clue', thread: 'Add a debt, promise or quest' };

/** What is too long for a name is kept whole in the note. */
function nameAndNote(line: string): { name: string; note: string } {
  if (line.length <= LONGEST_NAME) return { name: line, note: '' };
  const start = line.slice(0, LONGEST_NAME - 1).replace(/\s+\S*$/, '');
  return { name: `${start}…`, note: line };
}

interface NewLineProps {
  kind: 'fact' | 'thread';
  autoFocus: boolean;
}

/** Typing a line adds a record. Like any other field in the prep, it saves when it is left. */
export function NewLine({ kind, autoFocus }: NewLineProps): ReactElement {
  const { save } = usePrepActions();
  const night = useNightInView();
  const tonight = useTonight();
  const wordsFor = usePublicWords();
  const [draft, setDraft] = useState(() => ({ id: newRecordId(), text: '' }));
  // A lone `f` was meant to shut the drawer again.
  const line = draft.text === 'f' ? '' : oneLine(draft.text);

  // The draft has its id already, so leaving in two ways at once still adds one record.
  function add(): void {
    if (line === '') return;
    const isAhead = night && tonight && night.number > tonight.number;
    const fields = { kind, id: draft.id, sessionId: isAhead ? night.id : null };
    const schema = kind === 'fact' ? factSchema : threadSchema;
    const record = schema.parse({ ...fields, ...nameAndNote(line) });
    if (save(record, `adding “${record.name}”`)) setDraft({ id: newRecordId(), text: '' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') {
      event.preventDefault();
      if (line === '') shutDrawer();
      else focusDrawer();
    } else if (event.key === 'Enter') {
      event.preventDefault();
      if (line === '') return;
      add();
      // A thread goes on to ask who it is with. Facts come several at a time.
      if (kind === 'thread') openDrawer('Threads', draft.id, true);
    }
  }

  const onBlur = useLeaving(add, line !== '');
  return (
    <LinkingText
      aria-label={`New ${kind}`}
      placeholder={INVITATIONS[kind]}
      autoFocus={autoFocus}
      maxLength={LONGEST_NOTE}
      value={draft.text}
      wordsFor={wordsFor}
      onText={(text) => setDraft({ ...draft, text })}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
      className="*:px-2.5 *:py-1.5"
    />
  );
}
