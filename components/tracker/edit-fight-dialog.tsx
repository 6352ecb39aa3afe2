'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';
import { Dialog } from '@/components/ui/dialog';
import { Field, Input } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { useSend } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';

export function EditFightDialog({
  fight,
  onClose,
}: {
  fight: Fight;
  onClose: () => void;
}): ReactElement {
  const send = useSend();
  const [name, setName] = useState(fight.name);
  const [round, setRound] = useState(fight.round > 0 ? String(fight.round) : '');
  const [problem, setProblem] = useState<string | null>(null);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const fault = numberProblem([['The round', round]]);
    if (fault) return setProblem(fault);
    const changes = { name, round: typedNumber(round) ?? undefined };
    const result = await send({ type: 'fight.set', ...changes }, { quiet: true });
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  return (
    <Dialog title="This fight" width="narrow" onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3">
        <Field label="Name" hint="Players never see it.">
          <Input autoFocus value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
        {fight.round > 0 && (
          <Field label="Round">
            <Input
              inputMode="numeric"
              value={round}
              onChange={(event) => setRound(event.target.value)}
            />
          </Field>
        )}
        <SubmitRow problem={problem}>Set</SubmitRow>
      </form>
    </Dialog>
  );
}
