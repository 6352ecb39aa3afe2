'use client';

import { useState, type ReactElement } from 'react';
import { EntryDialog } from '@/components/ledger/entry-dialog';
import { order } from '@/components/rulesets/oddwater/use-oddwater';
import { Field, Input } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useTable } from '@/lib/client/use-table';
import { formatNumber } from '@/lib/engine/words';
import type { CommandOf } from '@/lib/rulesets/oddwater/commands';
import { accountOf, goldOf } from '@/lib/rulesets/oddwater/company';
import { entryFrom } from './entry-from';

export type Account = CommandOf<'keepBooks'>['account'];

interface AccountDialogProps {
  account: Account;
  onClose(): void;
}

export function AccountDialog({ account, onClose }: AccountDialogProps): ReactElement {
  const table = useTable();
  const [amount, setAmount] = useState<number | null>(null);
  const [gold, setGold] = useState<number | null>(null);
  const [name, setName] = useState('');
  const entry = entryFrom(
    [amount, gold],
    order({ type: 'keepBooks', account, name, amount: amount ?? 0, gold: gold ?? 0 }),
  );
  return (
    <EntryDialog
      title={account}
      description="Type what was gained, or a minus sign before what was lost or staked."
      entry={entry}
      verb="Record"
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label={`${account}, + or −`} hint={`Now ${formatNumber(accountOf(table, account))}`}>
          <NumberInput inputMode="text" value={amount} onChange={setAmount} />
        </Field>
        <Field label="Gold, + or −" hint={`Now ${formatNumber(goldOf(table))}`}>
          <NumberInput inputMode="text" value={gold} onChange={setGold} />
        </Field>
      </div>
      <Field label="What for">
        <Input
          placeholder="Optional"
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
    </EntryDialog>
  );
}
