'use client';

import type { ReactElement } from 'react';
import { Field, Input, Select } from '@/components/ui/field';
import type { Duration } from '@/lib/engine/actor/conditions';
import type { Actor } from '@/lib/engine/actors';
import { typedNumber } from '@/components/ui/typed-number';

const CHOICES = {
  untilRemoved: 'Until removed',
  rounds: 'A number of rounds',
  thisTurn: 'Until this turn ends',
  start: "Until someone's next turn starts",
  end: "Until someone's next turn ends",
};

export interface DurationDraft {
  choice: keyof typeof CHOICES;
  rounds: string;
  whoseId: string;
}

export function durationOf({ choice, rounds, whoseId }: DurationDraft): Duration {
  if (choice === 'rounds') return { kind: 'rounds', rounds: typedNumber(rounds) ?? 1 };
  if (choice === 'start' || choice === 'end') return { kind: 'nextTurn', edge: choice, whoseId };
  return { kind: choice };
}

interface DurationFieldProps {
  draft: DurationDraft;
  combatants: readonly Actor[];
  /** How long the rules make it last if it is given no duration: "for 2 turns". */
  usualSpan?: string;
  onChange: (draft: DurationDraft) => void;
}

export function DurationField(props: DurationFieldProps): ReactElement {
  const { draft, combatants, usualSpan, onChange } = props;
  const choices = usualSpan ? { ...CHOICES, untilRemoved: `As usual: ${usualSpan}` } : CHOICES;
  const { choice } = draft;
  return (
    <div className="grid grid-cols-[1.5fr_1fr] gap-3">
      <Field label="Lasts">
        <Select
          value={choice}
          onChange={({ target }) => onChange({ ...draft, choice: target.value as typeof choice })}
        >
          {Object.entries(choices).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </Select>
      </Field>
      {choice === 'rounds' && (
        <Field label="Rounds">
          <Input
            inputMode="numeric"
            value={draft.rounds}
            onChange={({ target }) => onChange({ ...draft, rounds: target.value })}
          />
        </Field>
      )}
      {(choice === 'start' || choice === 'end') && (
        <Field label="Whose">
          <Select
            value={draft.whoseId}
            onChange={({ target }) => onChange({ ...draft, whoseId: target.value })}
          >
            {combatants.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      )}
    </div>
  );
}
