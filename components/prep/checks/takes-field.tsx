import type { ReactElement } from 'react';
import { Field, Select } from '@/components/ui/field';
import { timeInWords } from '@/lib/engine/night/hurry';
import { capitalised } from '@/lib/engine/words';
import { TIME_STEPS, type TimeStep } from '@/lib/prep/records/check';

export function timeNamed(name: string): TimeStep | null {
  return TIME_STEPS.find((time) => time === name) ?? null;
}

interface TakesFieldProps {
  takes: TimeStep | null;
  onChange(takes: TimeStep | null): void;
}

export function TakesField({ takes, onChange }: TakesFieldProps): ReactElement {
  return (
    <Field label="Usually takes">
      <Select value={takes ?? ''} onChange={({ target }) => onChange(timeNamed(target.value))}>
        <option value="">No set time</option>
        {TIME_STEPS.map((time) => (
          <option key={time} value={time}>
            {capitalised(timeInWords(time))}
          </option>
        ))}
      </Select>
    </Field>
  );
}
