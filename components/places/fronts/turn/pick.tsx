import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Select } from '@/components/ui/field';

export const SMALL_FIELD = 'min-h-7! px-1.5! py-0! text-[13px]';

export interface Choice {
  value: string;
  label: string;
  isDisabled?: boolean;
}

interface PickProps {
  label: string;
  value: string;
  choices: Choice[];
  className?: string;
  onPick(value: string): void;
}

/** One part of an order. What was picked may since have gone, and then shows as a blank. */
export function Pick({ label, value, choices, className, onPick }: PickProps): ReactElement {
  return (
    <Select
      aria-label={label}
      value={value}
      onChange={({ target }) => onPick(target.value)}
      className={clsx(SMALL_FIELD, 'truncate', className ?? 'flex-1')}
    >
      {!choices.some((choice) => choice.value === value) && <option value={value}>Choose…</option>}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value} disabled={choice.isDisabled}>
          {choice.label}
        </option>
      ))}
    </Select>
  );
}
