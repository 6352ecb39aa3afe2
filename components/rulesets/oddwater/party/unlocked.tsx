'use client';

import { Plus, X } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { order } from '@/components/rulesets/oddwater/use-oddwater';
import { IconButton } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { useSend, useTable } from '@/lib/client/use-table';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { Shelf } from './shelf';

export function Unlocked(): ReactElement {
  const send = useSend();
  const { unlocked } = companyOf(useTable());
  const [typed, setTyped] = useState('');

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (typed.trim() === '') return;
    setTyped('');
    const { ok } = await send(order({ type: 'unlock', name: typed }));
    if (!ok) setTyped((next) => next || typed);
  }

  return (
    <Shelf name="Unlocked">
      <ul>
        {unlocked.map((name) => (
          <li key={name} className="flex items-center justify-between gap-1">
            <span className="wrap-anywhere">{name}</span>
            <IconButton
              icon={X}
              label={`Lock ${name} again`}
              // The next line moves up under the pointer, and a double click would take it too.
              onClick={({ detail }) =>
                detail < 2 && send(order({ type: 'unlock', name, isUnlocked: false }))
              }
            />
          </li>
        ))}
      </ul>
      <form onSubmit={add} className="mt-1 flex items-center gap-1 print:hidden">
        <Input
          aria-label="Something newly unlocked"
          placeholder="The ferry, a password…"
          maxLength={200}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          className="flex-1 text-[13px]"
        />
        <IconButton icon={Plus} label="Unlock it" type="submit" />
      </form>
    </Shelf>
  );
}
