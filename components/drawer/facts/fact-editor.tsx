'use client';

import type { ReactElement } from 'react';
import { sessionTitle } from '@/components/ledger/book/use-session-names';
import { InPlaceEditor, type EditorControl } from '@/components/prep/editing/in-place-editor';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { Fact } from '@/lib/prep/records/fact';
import { choicesFor } from '../choices';
import { usePublicWords } from '../use-public-words';

export function FactEditor({ fact, ...control }: EditorControl & { fact: Fact }): ReactElement {
  const { edit } = usePrepActions();
  const wordsFor = usePublicWords();
  const nights = (useRecords('session') ?? [])
    .toSorted((a, b) => a.number - b.number)
    .map((session) => ({ value: session.id, label: sessionTitle(session) }));

  return (
    <div className="-mr-7">
      <InPlaceEditor
        {...control}
        fields={[
          { key: 'name', label: 'Fact', value: fact.name, wordsFor },
          { key: 'note', label: 'For you alone', example: 'What it leads to', value: fact.note },
          {
            key: 'night',
            label: 'Can be learned from',
            value: fact.sessionId ?? '',
            choices: choicesFor(fact.sessionId, 'Any night', nights),
          },
        ]}
        onSave={({ night, ...words }) =>
          edit(`editing “${fact.name}”`, [changed(fact, { ...words, sessionId: night || null })])
        }
      />
    </div>
  );
}
