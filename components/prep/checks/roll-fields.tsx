'use client';

import type { ReactElement } from 'react';
import { Field, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { OWN_SAVE, PLAIN_SAVE_DC } from '@/lib/engine/own-save';

/** A roll as it is being edited. Without a DC there is no such roll. */
export interface RollDraft {
  using: string;
  dc: number | null;
}

export const NO_ROLL: RollDraft = { using: '', dc: null };

export function rollOrNull(roll: RollDraft): RollDraft | null {
  return roll.using === '' && roll.dc === null ? null : roll;
}

const USUAL_DC = 12;

interface ChoicesProps {
  names: readonly string[];
  /** Offered even when the rules do not list it, so that an editor never drops it. */
  current: string;
}

export function Choices({ names, current }: ChoicesProps): ReactElement {
  const all = current === '' || names.includes(current) ? names : [current, ...names];
  return (
    <>
      <option value="">None</option>
      {all.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </>
  );
}

interface RollFieldsProps {
  label: string;
  hint: string;
  names: readonly string[];
  roll: RollDraft;
  onChange(roll: RollDraft): void;
}

export function RollFields({ label, hint, names, roll, onChange }: RollFieldsProps): ReactElement {
  function choose(using: string): void {
    if (using === OWN_SAVE) onChange({ using, dc: PLAIN_SAVE_DC });
    else onChange({ using, dc: using === '' ? null : (roll.dc ?? USUAL_DC) });
  }

  // A save against one's own number is typed as a bonus. The same sum turns either into the other.
  const isOwn = (roll.using || names[0]) === OWN_SAVE;
  const turned = (figure: number | null): number | null =>
    isOwn && figure !== null ? PLAIN_SAVE_DC - figure : figure;

  return (
    <div className="grid grid-cols-[1fr_auto] content-start gap-x-1.5 gap-y-1">
      <Field label={label}>
        <Select value={roll.using} onChange={(event) => choose(event.target.value)}>
          <Choices names={names} current={roll.using} />
        </Select>
      </Field>
      <Field label={isOwn ? 'Bonus' : 'DC'}>
        <NumberInput
          aria-label={`${label} ${isOwn ? 'bonus' : 'DC'}`}
          value={turned(roll.dc)}
          onChange={(typed) =>
            onChange({ using: isOwn ? OWN_SAVE : roll.using, dc: turned(typed) })
          }
          className="w-14"
        />
      </Field>
      <p className="text-faint col-span-2 text-xs">{hint}</p>
    </div>
  );
}
