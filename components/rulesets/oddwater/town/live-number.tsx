'use client';

import { useState, type ReactElement } from 'react';
import { NumberInput } from '@/components/ui/number-input';

interface LiveNumberProps {
  label: string;
  value: number;
  className?: string;
  /** Given NaN for anything but a whole number, so that the refusal says what is wanted. */
  onSet(value: number): Promise<unknown>;
}

/** A number on the table that is typed over in place. Enter or leaving sets it; Escape does not. */
export function LiveNumber({ label, value, className, onSet }: LiveNumberProps): ReactElement {
  const [typed, setTyped] = useState<{ value: number | null }>();

  async function set(): Promise<void> {
    if (!typed) return;
    if (typed.value !== null && typed.value !== value) await onSet(typed.value);
    setTyped((latest) => (latest === typed ? undefined : latest));
  }

  return (
    <NumberInput
      aria-label={label}
      title={`${label}: type over it to change it`}
      value={typed ? typed.value : value}
      onChange={(next) => setTyped({ value: next })}
      onBlur={set}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Enter') currentTarget.blur();
        if (key === 'Escape') setTyped(undefined);
      }}
      className={className}
    />
  );
}
