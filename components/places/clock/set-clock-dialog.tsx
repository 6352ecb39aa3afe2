'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field, Input } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { SubmitRow } from '@/components/ui/submit-row';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { timeAt } from '@/lib/places/clock';
import { readTime, timeText } from './typed-time';

export function SetClockDialog({ onClose }: { onClose(): void }): ReactElement {
  const send = useSend();
  const now = timeAt(useTablePart(({ table }) => table.state.clock.minutes));
  const [day, setDay] = useState<number | null>(now.day);
  const [typed, setTyped] = useState(timeText(now));
  const [problem, setProblem] = useState<string | null>(null);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const time = readTime(typed);
    if (!day || day < 1) return setProblem('A day is a whole number, from 1.');
    if (!time) return setProblem('Give a time such as 14:30 or 9 pm.');
    const result = await send({ type: 'clock.set', day, ...time }, { quiet: true });
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  return (
    <Dialog
      title="Set the clock"
      description="This corrects it. No time passes, so nobody moves or heals."
      width="narrow"
      onClose={onClose}
    >
      <form onSubmit={submit}>
        <div className="mb-2 grid grid-cols-2 gap-3">
          <Field label="Day">
            <NumberInput value={day} onChange={setDay} />
          </Field>
          <Field label="Time">
            <Input
              value={typed}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setTyped(target.value)}
              className="text-center tabular-nums"
            />
          </Field>
        </div>
        <SubmitRow problem={problem}>Set</SubmitRow>
      </form>
    </Dialog>
  );
}
