'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field, Input, Select } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { notify } from '@/lib/client/notices';
import { useRecord, useRecords } from '@/lib/client/prep';
import { Store, useStore } from '@/lib/client/store';
import { inOrderOfPlay } from '@/lib/prep/session-prep';
import { useCanonActions } from './use-canon-actions';

interface Asking {
  pageId: string;
  sessionId: string | null;
}

/** A link's card closes as the pointer leaves it, so the dialog that it opens lives in the frame. */
export const questionAsked = new Store<Asking | null>(null);

function QuestionForm({ asking }: { asking: Asking }): ReactElement | null {
  const page = useRecord('canon', asking.pageId);
  const sessions = inOrderOfPlay(useRecords('session') ?? []);
  const { raise } = useCanonActions();
  const [text, setText] = useState('');
  const [sessionId, setSessionId] = useState(asking.sessionId ?? '');
  const [problem, setProblem] = useState<string | null>(null);
  if (!page) return null;

  /** Closing keeps what was typed, as it does in every editor here. */
  function close(): void {
    if (page && text.trim() !== '') {
      if (!raise(page, text, sessionId || null)) return;
      notify(`The question waits on ${page.name}.`, 'done');
    }
    questionAsked.set(null);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (text.trim() === '') setProblem('Say what you would change.');
    else close();
  }

  return (
    <Dialog
      title={`A question on ${page.name}`}
      description="The page stays as it is until you settle the question."
      onClose={close}
    >
      <form onSubmit={submit} className="grid grid-cols-1 gap-3">
        <Field label="What would you change?">
          <Input
            autoFocus
            placeholder="Could the chapel have a crypt?"
            maxLength={2000}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </Field>
        <Field label="Raised by">
          <Select value={sessionId} onChange={({ target }) => setSessionId(target.value)}>
            <option value="">No session</option>
            {sessions.map(({ id, number, name }) => (
              <option key={id} value={id}>
                {number}. {name}
              </option>
            ))}
          </Select>
        </Field>
        <SubmitRow problem={problem}>Raise it</SubmitRow>
      </form>
    </Dialog>
  );
}

export function QuestionDialog(): ReactElement | null {
  const asking = useStore(questionAsked);
  return asking && <QuestionForm key={asking.pageId} asking={asking} />;
}
