'use client';

import clsx from 'clsx';
import { Check, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Folded } from '@/components/ui/folded';
import { openQuestionsOn } from '@/lib/prep/canon-pages';
import type { CanonPage, CanonQuestion } from '@/lib/prep/records/canon';
import { AddButton } from '../editing/add-button';
import { Editable } from '../editing/editable';
import { InPlaceEditor } from '../editing/in-place-editor';
import { RecordName } from '../page/record-name';
import { questionAsked } from './question-dialog';
import { useCanonActions } from './use-canon-actions';

function Question({ page, question }: { page: CanonPage; question: CanonQuestion }): ReactElement {
  const { amend } = useCanonActions();
  const { id, text, sessionId, isSettled } = question;
  const label = isSettled ? 'reopening a question' : 'settling a question';

  function reword(typed: string): boolean {
    return amend(page, id, 'editing a question', typed === '' ? null : { text: typed });
  }

  return (
    <li className={clsx('card grid grid-cols-1 gap-1.5', !isSettled && 'border-amber/40')}>
      <Editable
        label={`Edit the question: ${text}`}
        keepsPlace
        editor={(control) => (
          <InPlaceEditor
            {...control}
            fields={[{ key: 'text', label: 'Question', value: text }]}
            onSave={(values) => reword(values.text)}
          />
        )}
      >
        <p className={clsx(isSettled && 'text-soft')}>{text}</p>
      </Editable>
      <div className="flex items-center gap-1">
        <p className="text-soft min-w-0 grow text-[13px] wrap-anywhere">
          {sessionId && (
            <>
              From <RecordName target={sessionId} shown={null} />
            </>
          )}
        </p>
        <IconButton
          icon={Trash2}
          label="Delete the question"
          onClick={() => amend(page, id, 'deleting a question', null)}
        />
        <Button
          icon={isSettled ? Undo2 : Check}
          onClick={() => amend(page, id, label, { isSettled: !isSettled })}
        >
          {isSettled ? 'Reopen' : 'Settle'}
        </Button>
      </div>
    </li>
  );
}

/** Wishes to change the page, which wait here until the GM decides. */
export function Questions({ page }: { page: CanonPage }): ReactElement {
  const open = openQuestionsOn(page);
  const settled = page.questions.filter(({ isSettled }) => isSettled);
  const list = (questions: CanonQuestion[]): ReactElement => (
    <ul className="grid grid-cols-1 gap-2">
      {questions.map((question) => (
        <Question key={question.id} page={page} question={question} />
      ))}
    </ul>
  );

  return (
    <section
      aria-label="Open questions"
      className={clsx('grid grid-cols-1 gap-2', open.length === 0 && 'print:hidden')}
    >
      <div className="flex items-center justify-between">
        <h2 className="label">Open questions</h2>
        <AddButton onClick={() => questionAsked.set({ pageId: page.id, sessionId: null })}>
          Raise a question
        </AddButton>
      </div>
      {open.length > 0 ? (
        list(open)
      ) : (
        <p className="text-faint text-[13px]">
          None. When a night’s prep wants this page to change, ask here and decide later.
        </p>
      )}
      {settled.length > 0 && (
        <div className="print:hidden">
          <Folded title="Settled" gist={String(settled.length)}>
            {list(settled)}
          </Folded>
        </div>
      )}
    </section>
  );
}
