'use client';

import type { ReactElement } from 'react';
import { Checkbox, Field } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import type { FoeAction } from '@/lib/rulesets/oddwater/creature';
import { ChoiceField, NumberField } from '../party/sheet-inputs';

const WAYS = [
  [false, 'By its weight'],
  [true, 'On set turns'],
] as const;
const FIRST_TIMING = { turn: 2, every: null, standsIn: true };

interface HabitFieldsProps {
  action: FoeAction;
  change(part: Partial<FoeAction>): void;
}

/** When the tracker proposes one of a creature's actions. */
export function HabitFields({
  action: { timing, weight },
  change,
}: HabitFieldsProps): ReactElement {
  return (
    <div className="mt-2.5 grid grid-cols-[4fr_3fr_3fr] gap-2">
      <ChoiceField
        label="Proposed"
        value={timing !== null}
        choices={WAYS}
        onChange={(isTimed) => change({ timing: isTimed ? FIRST_TIMING : null })}
      />
      {!timing && (
        <NumberField
          label="Weight"
          blank={1}
          value={weight}
          onChange={(typed) => change({ weight: typed })}
        />
      )}
      {timing && (
        <>
          <NumberField
            label="On turn"
            value={timing.turn}
            onChange={(turn) => change({ timing: { ...timing, turn } })}
          />
          <Field label="Then every">
            <NumberInput
              placeholder="once"
              value={timing.every}
              onChange={(every) => change({ timing: { ...timing, every } })}
            />
          </Field>
          <Checkbox
            checked={timing.standsIn}
            onChange={({ target }) => change({ timing: { ...timing, standsIn: target.checked } })}
            className="col-span-full text-[13px]"
          >
            In place of every attack that turn
          </Checkbox>
        </>
      )}
    </div>
  );
}
