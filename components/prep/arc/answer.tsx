'use client';

import { Trash2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { withAnswer, type KeptAnswer } from '@/lib/prep/arc';
import { changed } from '@/lib/prep/change';
import { ARC_QUESTIONS, type ArcAnswer, type GameSession } from '@/lib/prep/records/session';
import { Editable } from '../editing/editable';
import { InPlaceEditor } from '../editing/in-place-editor';
import { Row } from '../editing/row';

const PROMPTS = new Map<string, string>([
  [ARC_QUESTIONS.premise, 'What draws the party in, and what do they think is going on?'],
  [ARC_QUESTIONS.truth, 'What is really going on?'],
  [ARC_QUESTIONS.failure, 'If the party loses or walks away, what happens next?'],
  [ARC_QUESTIONS.endings, 'In what ways can it end, and what does each leave behind?'],
]);

const QUESTION_LOOK = 'font-title font-semibold wrap-anywhere';

/** It is edited only on the night that keeps it. */
export function EarlierAnswer({ question, answer, session }: KeptAnswer): ReactElement {
  const { home } = useCampaign();
  return (
    <div className="break-inside-avoid">
      <div className="flex flex-wrap items-baseline gap-x-2">
        <h3 className={QUESTION_LOOK}>{question}</h3>
        <Link
          href={`${home}/sessions/${session.id}/prep-read#arc`}
          prefetch={false}
          className="named text-soft text-[13px]"
        >
          from {session.name}
        </Link>
      </div>
      <p className="text-soft wrap-anywhere whitespace-pre-line">{answer}</p>
    </div>
  );
}

interface OwnAnswerProps extends ArcAnswer {
  session: GameSession;
  isDue: boolean;
  /** Left out where there is nothing to remove. */
  onRemove?(): void;
}

export function OwnAnswer(props: OwnAnswerProps): ReactElement {
  const { question, answer, session, isDue, onRemove } = props;
  const { edit } = usePrepActions();
  const prompt = PROMPTS.get(question) ?? 'Answer it in a sentence or two.';

  function save(typed: string): boolean {
    const arc = withAnswer(session.arc, { question, answer: typed });
    return edit(`answering ${question}`, [changed(session, { arc })]);
  }

  return (
    <Row
      name={question}
      actions={[{ label: 'Remove', icon: Trash2, danger: true, run: onRemove }]}
      className={answer ? 'break-inside-avoid' : 'print:hidden'}
    >
      <div className="flex items-center gap-2">
        <h3 className={QUESTION_LOOK}>{question}</h3>
        {isDue && <Chip tone="amber">Due this session</Chip>}
      </div>
      <Editable
        label={`Answer ${question}`}
        keepsPlace={answer !== ''}
        editor={(control) => (
          <InPlaceEditor
            {...control}
            fields={[
              { key: 'text', label: question, value: answer, example: prompt, isProse: true },
            ]}
            onSave={({ text }) => save(text)}
          />
        )}
      >
        <p className={answer ? 'whitespace-pre-line' : 'text-faint italic'}>{answer || prompt}</p>
      </Editable>
    </Row>
  );
}
