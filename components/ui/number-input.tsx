'use client';

import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { typedNumber } from './typed-number';
import { IconButton } from './button';
import { Input } from './field';

interface NumberInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  /** Null for a blank, and NaN for anything but a whole number, so a slip is never a blank. */
  value: number | null;
  onChange(value: number | null): void;
}

export function NumberInput({
  value,
  onChange,
  className,
  ...rest
}: NumberInputProps): ReactElement {
  const [typed, setTyped] = useState('');
  const text = Object.is(typedNumber(typed), value) ? typed : String(value ?? '');
  return (
    <Input
      inputMode="numeric"
      value={text}
      aria-invalid={Number.isNaN(value)}
      onFocus={(event) => event.target.select()}
      onChange={(event) => {
        setTyped(event.target.value);
        onChange(typedNumber(event.target.value));
      }}
      className={clsx('text-center tabular-nums', className)}
      {...rest}
    />
  );
}

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** It only ever reports a number in its range, and goes back to the last one when it is left. */
export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactElement {
  const [unfinished, setUnfinished] = useState<{ value: number | null }>();

  function change(next: number | null): void {
    const fits = next !== null && next >= min && next <= max;
    setUnfinished(fits ? undefined : { value: next });
    if (fits) onChange(next);
  }

  return (
    <span className="inline-flex items-center gap-0.5">
      <IconButton
        icon={Minus}
        label="One fewer"
        disabled={value <= min}
        onClick={() => change(value - 1)}
      />
      <NumberInput
        aria-label={label}
        value={unfinished ? unfinished.value : value}
        onChange={change}
        onBlur={() => setUnfinished(undefined)}
        className="w-12"
      />
      <IconButton
        icon={Plus}
        label="One more"
        disabled={value >= max}
        onClick={() => change(value + 1)}
      />
    </span>
  );
}
