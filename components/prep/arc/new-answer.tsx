'use client';

import type { ReactElement } from 'react';
import { notify } from '@/lib/client/notices';
import { usePrepActions } from '@/lib/client/prep';
import { sameName } from '@/lib/engine/words';
import { isAnswered, withAnswer } from '@/lib/prep/arc';
import { changed } from '@/lib/prep/change';
import type { ArcAnswer, GameSession } from '@/lib/prep/records/session';
import { AddButton } from '../editing/add-button';
import { InPlaceEditor } from '../editing/in-place-editor';
import { useEditing } from '../editing/use-editing';

interface NewAnswerProps {
  session: GameSession;
  /** A question that is not due yet, to answer ahead of time. Left out, the GM words one. */
  question?: string;
}

export function NewAnswer({ session, question = '' }: NewAnswerProps): ReactElement {
  const { edit } = usePrepActions();
  const [{ control, open }, opener] = useEditing();

  function save(given: ArcAnswer): boolean {
    const isTaken = session.arc.some(
      (each) => isAnswered(each) && sameName(each.question, given.question),
    );
    const problem = isTaken && `“${given.question}” already has an answer in this session.`;
    if (problem || given.question === '') {
      notify(problem || 'Give the question too.');
      return false;
    }
    const arc = withAnswer(session.arc, given);
    return edit(`answering ${given.question}`, [changed(session, { arc })]);
  }

  if (!control) {
    return (
      <AddButton ref={opener} onClick={() => open()}>
        {question || 'Another question'}
      </AddButton>
    );
  }
  const answerField = {
    key: 'answer',
    label: question || 'Answer',
    value: '',
    isProse: true,
  } as const;
  const questionField = {
    key: 'question',
    label: 'Question',
    value: '',
    example: 'Who profits if nobody interferes?',
  } as const;
  return (
    <div className="order-first mb-8 w-full pl-1.5">
      {question && <h3 className="font-title font-semibold">{question}</h3>}
      <InPlaceEditor
        {...control}
        fields={question ? [answerField] : [questionField, answerField]}
        onSave={(values) => save({ answer: values.answer, question: question || values.question })}
      />
    </div>
  );
}
