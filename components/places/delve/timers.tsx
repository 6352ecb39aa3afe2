'use client';

import clsx from 'clsx';
import { AlarmClockPlus, X } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Field, Input, Problem } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useSend } from '@/lib/client/use-table';
import { newTimerSchema } from '@/lib/engine/delve/timers';
import { counted } from '@/lib/engine/words';
import { useDelve } from './use-delve';

function TimerDialog({ onClose }: { onClose(): void }): ReactElement {
  const send = useSend();
  const [name, setName] = useState('');
  const [turns, setTurns] = useState<number | null>(6);
  const [problem, setProblem] = useState<string>();

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const { data, error } = newTimerSchema.safeParse({ name, turns });
    if (!data) return setProblem(error.issues[0]?.message);
    const result = await send({ type: 'timer.new', ...data }, { quiet: true });
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  return (
    <Dialog
      title="Set a timer"
      description="For a spell on a place, a fuse or a rising flood. Players do not see it."
      width="narrow"
      onClose={onClose}
    >
      <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-3">
        <div className="flex items-start gap-3">
          <Field label="What happens" className="grow">
            <Input
              autoFocus
              placeholder="The held portal opens"
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </Field>
          <Field label="In turns">
            <NumberInput value={turns} onChange={setTurns} className="w-20" />
          </Field>
        </div>
        <Problem>{problem}</Problem>
        <DialogButtons>
          <Button type="submit" tone="go" hotkey="Enter">
            Set the timer
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

export function NewTimerButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={AlarmClockPlus} label="Set a timer" onClick={() => setOpen(true)} />
      {isOpen && <TimerDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function Timers(): ReactElement | null {
  const send = useSend();
  const { timers } = useDelve();
  if (timers.length === 0) return null;
  return (
    <ul aria-label="Timers" className="flex max-w-full flex-wrap gap-1">
      {timers.map(({ id, name, turnsLeft }) => (
        <li
          key={id}
          className={clsx(
            'flex max-w-full items-center gap-1 rounded-full pl-2.5 whitespace-nowrap',
            turnsLeft === 0 ? 'bg-amber/12 text-amber' : 'bg-ink/7 text-soft',
          )}
        >
          <span
            title={name}
            className={turnsLeft === 0 ? 'wrap-anywhere whitespace-normal' : 'max-w-64 truncate'}
          >
            {name}
          </span>
          <b className="tabular-nums">
            {turnsLeft === 0 ? 'now' : `in ${counted(turnsLeft, 'turn')}`}
          </b>
          <IconButton
            icon={X}
            label={`Remove the timer ${name}`}
            onClick={() => void send({ type: 'timer.drop', timerId: id })}
            className="size-6! rounded-full!"
          />
        </li>
      ))}
    </ul>
  );
}
