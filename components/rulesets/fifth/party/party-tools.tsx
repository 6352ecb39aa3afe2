'use client';

import { Coffee, Moon } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Input } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';
import { useSend, useTable } from '@/lib/client/use-table';
import { heroActor } from '@/lib/engine/actors';
import { whoIsHere } from '@/lib/engine/state/party';
import { useFifthSend } from '../use-fifth';

function ShortRestDialog({ onClose }: { onClose: () => void }): ReactElement {
  const table = useTable();
  const send = useSend();
  const heroes = whoIsHere(table.state.party).map((hero) => heroActor(table, hero));
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [problem, setProblem] = useState<string | null>(null);
  const firstHurt = heroes.find(({ vitals, maxHp }) => vitals.hp < maxHp);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const fault = numberProblem(
      heroes.map(({ id, name }) => [`${name}'s healing`, typed[id] ?? '']),
    );
    if (fault) return setProblem(fault);
    const healing = heroes.map(({ id }) => ({
      heroId: id,
      amount: typedNumber(typed[id] ?? '') ?? 0,
    }));
    const result = await send(
      { type: 'rules', command: { type: 'shortRest', healing } },
      { quiet: true },
    );
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  return (
    <Dialog
      title="Short rest"
      description="An hour passes on the clock. Type the HP that each regains from their Hit Dice."
      width="narrow"
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid grid-cols-1 gap-2">
        {heroes.map(({ id, name, vitals, maxHp }) => (
          <label key={id} className="flex items-center gap-3 tabular-nums">
            <b className="grow truncate">{name}</b>
            <span className="text-soft shrink-0">
              {vitals.hp} / {maxHp}
            </span>
            <Input
              autoFocus={id === firstHurt?.id}
              aria-label={`${name} regains`}
              inputMode="numeric"
              placeholder="0"
              className="w-20 shrink-0 text-center"
              value={typed[id] ?? ''}
              onChange={({ target }) => setTyped({ ...typed, [id]: target.value })}
            />
          </label>
        ))}
        <SubmitRow problem={problem}>Rest</SubmitRow>
      </form>
    </Dialog>
  );
}

export function PartyTools(): ReactElement | null {
  const send = useFifthSend();
  const [isResting, setIsResting] = useState(false);
  if (useTable().state.party.heroes.length === 0) return null;
  return (
    <>
      <Button icon={Coffee} title="An hour passes on the clock" onClick={() => setIsResting(true)}>
        Short rest
      </Button>
      <Button
        icon={Moon}
        title="Eight hours pass on the clock"
        onClick={() => send({ type: 'longRest' })}
      >
        Long rest
      </Button>
      {isResting && <ShortRestDialog onClose={() => setIsResting(false)} />}
    </>
  );
}
