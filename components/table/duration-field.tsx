'use client';

import type { ReactElement } from 'react';
import { Field, Input, Select } from '@/components/ui/field';
import { LONGEST_DURATION, type Duration } from '@/lib/engine/actor/conditions';
import type { Actor } from '@/lib/engine/actors';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';

const IN_THE_FIGHT = {
  rounds: 'A number of rounds',
  thisTurn: 'Until this turn ends',
  start: "Until someone's next turn starts",
  end: "Until someone's next turn ends",
};

const ON_THE_CLOCK = {
  turn: 'A number of ten-minute turns',
  hour: 'A number of hours',
  day: 'A number of days',
};

type Choice = 'untilRemoved' | keyof typeof IN_THE_FIGHT | keyof typeof ON_THE_CLOCK;

/** The label of the count, for each choice that has one. */
const COUNTED: Partial<Record<Choice, string>> = {
  rounds: 'Rounds',
  turn: 'Ten-minute turns',
  hour: 'Hours',
  day: 'Days',
};

export interface DurationDraft {
  choice: Choice;
  count: string;
  whoseId: string;
}

export function durationProblem({ choice, count }: DurationDraft): string | null {
  const label = COUNTED[choice];
  if (!label) return null;
  const number = typedNumber(count) ?? 1;
  if (number < 1 || number > LONGEST_DURATION) {
    return `${label} must be from 1 to ${LONGEST_DURATION.toLocaleString('en')}.`;
  }
  return numberProblem([[label, count]]);
}

export function durationOf({ choice, count: typed, whoseId }: DurationDraft): Duration {
  const count = typedNumber(typed) ?? 1;
  if (choice === 'untilRemoved' || choice === 'thisTurn') return { kind: choice };
  if (choice === 'rounds') return { kind: 'rounds', rounds: count };
  if (choice === 'start' || choice === 'end') return { kind: 'nextTurn', edge: choice, whoseId };
  return { kind: 'gameTime', span: choice, count };
}

function Choices({
  label,
  choices,
}: {
  label: string;
  choices: Record<string, string>;
}): ReactElement {
  return (
    <optgroup label={label}>
      {Object.entries(choices).map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </optgroup>
  );
}

interface DurationFieldProps {
  draft: DurationDraft;
  /** Nobody, outside a fight. */
  combatants: readonly Actor[];
  /** How long the rules make it last if it is given no duration: "for 2 turns". */
  usualSpan?: string;
  onChange: (draft: DurationDraft) => void;
}

export function DurationField(props: DurationFieldProps): ReactElement {
  const { draft, combatants, usualSpan, onChange } = props;
  const { choice } = draft;
  const countLabel = COUNTED[choice];
  return (
    <div className="grid grid-cols-[1.5fr_1fr] gap-3">
      <Field label="Lasts">
        <Select
          value={choice}
          onChange={({ target }) => onChange({ ...draft, choice: target.value as typeof choice })}
        >
          <option value="untilRemoved">
            {usualSpan ? `As usual: ${usualSpan}` : 'Until removed'}
          </option>
          {combatants.length > 0 && <Choices label="In this fight" choices={IN_THE_FIGHT} />}
          <Choices label="On the game clock" choices={ON_THE_CLOCK} />
        </Select>
      </Field>
      {countLabel && (
        <Field label={countLabel}>
          <Input
            inputMode="numeric"
            value={draft.count}
            onChange={({ target }) => onChange({ ...draft, count: target.value })}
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
