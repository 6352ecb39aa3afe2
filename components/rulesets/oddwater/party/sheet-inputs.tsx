'use client';

import { useState, type ReactElement } from 'react';
import { Checkbox, Field, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';

interface NumberFieldProps {
  label: string;
  value: number;
  /** What a blank counts as. With none, it is NaN, and the sheet is refused. */
  blank?: number;
  onChange(value: number): void;
}

export function NumberField({ label, value, blank, onChange }: NumberFieldProps): ReactElement {
  const [isBlank, setBlank] = useState(Number.isNaN(value));
  return (
    <Field label={label}>
      <NumberInput
        placeholder={blank?.toString()}
        value={isBlank && Object.is(value, blank ?? NaN) ? null : value}
        onChange={(typed) => {
          setBlank(typed === null);
          onChange(typed ?? blank ?? NaN);
        }}
      />
    </Field>
  );
}

interface ChoiceFieldProps<Value> {
  label: string;
  value: Value;
  /** Each value, with its words. */
  choices: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

export function ChoiceField<Value>(props: ChoiceFieldProps<Value>): ReactElement {
  const { label, value, choices, onChange } = props;
  return (
    <Field label={label}>
      <Select
        value={choices.findIndex(([each]) => each === value)}
        onChange={({ target }) => {
          const choice = choices[target.selectedIndex];
          if (choice) onChange(choice[0]);
        }}
      >
        {choices.map(([, words], place) => (
          <option key={words} value={place}>
            {words}
          </option>
        ))}
      </Select>
    </Field>
  );
}

interface TicksProps<Name> {
  legend: string;
  names: readonly Name[];
  ticked: readonly Name[];
  onChange(ticked: Name[]): void;
}

export function Ticks<Name extends string>(props: TicksProps<Name>): ReactElement {
  const { legend, names, ticked, onChange } = props;
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-x-4 text-[13px]">
      <legend className="label">{legend}</legend>
      {names.map((name) => (
        <Checkbox
          key={name}
          checked={ticked.includes(name)}
          onChange={({ target }) =>
            onChange(target.checked ? [...ticked, name] : ticked.filter((each) => each !== name))
          }
        >
          {name}
        </Checkbox>
      ))}
    </fieldset>
  );
}
