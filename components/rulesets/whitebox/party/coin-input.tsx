'use client';

import { useState, type ReactElement } from 'react';
import { Input } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import { formatCoins, parseCoins } from '@/lib/engine/ledger/coins';

interface CoinInputProps {
  /** In copper. Null for a blank, and NaN for what is no sum of money. */
  value: number | null;
  placeholder?: string;
  onChange(value: number | null): void;
}

export function CoinInput({ value, placeholder, onChange }: CoinInputProps): ReactElement {
  const { coins } = useTable().rules;
  const [typed, setTyped] = useState('');
  const read = (text: string): number | null =>
    text.trim() === '' ? null : (parseCoins(text, coins) ?? NaN);
  const given = value === null ? '' : formatCoins(value, coins);
  return (
    <Input
      value={Object.is(read(typed), value) ? typed : given}
      placeholder={placeholder}
      aria-invalid={Number.isNaN(value)}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
    />
  );
}
