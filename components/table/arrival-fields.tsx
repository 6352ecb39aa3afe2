'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Field, Input, Select } from '@/components/ui/field';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';
import type { Side, Visibility } from '@/lib/prep/records/planned-fight';

/** How newcomers enter a fight, as typed. */
export interface ArrivalDraft {
  name: string;
  alias: string;
  side: Side;
  visibility: Visibility;
  initiative: string;
  when: 'now' | 'round' | 'word';
  round: string;
}

export const USUAL_ARRIVAL: ArrivalDraft = {
  name: '',
  alias: '',
  side: 'foes',
  visibility: 'shown',
  initiative: '',
  when: 'now',
  round: '',
};

export function arrivalProblem({ initiative, round }: ArrivalDraft): string | null {
  return (
    numberProblem([
      ['Initiative', initiative],
      ['The round', round],
    ]) ?? null
  );
}

interface Entering extends Omit<ArrivalDraft, 'initiative' | 'when' | 'round'> {
  initiative: number | null;
  wave?: { round: number | null };
}

/** As the command that adds them takes it. */
export function enteringBy({ initiative, when, round, ...description }: ArrivalDraft): Entering {
  const wave = when === 'now' ? undefined : { round: when === 'round' ? typedNumber(round) : null };
  return { ...description, initiative: typedNumber(initiative), wave };
}

interface ArrivalFieldsProps {
  draft: ArrivalDraft;
  onChange: (draft: ArrivalDraft) => void;
}

export function ArrivalFields({ draft, onChange }: ArrivalFieldsProps): ReactElement {
  const { ways } = usePanels();

  function bind(key: keyof ArrivalDraft): {
    value: string;
    onChange: (event: { target: { value: string } }) => void;
  } {
    return {
      value: draft[key],
      onChange: ({ target }) => onChange({ ...draft, [key]: target.value }),
    };
  }

  return (
    <details>
      <summary className="text-soft py-0.5">Side, hiding, names and waves</summary>
      <div className="grid grid-cols-2 gap-3 pt-2">
        <Field label="Side">
          <Select {...bind('side')}>
            <option value="foes">Foes</option>
            <option value="party">The party</option>
          </Select>
        </Field>
        <Field label="On the players' screen">
          <Select {...bind('visibility')}>
            <option value="shown">Shown</option>
            <option value="untilActs">Hidden until it acts</option>
            <option value="hidden">Hidden</option>
          </Select>
        </Field>
        <Field label="Called">
          <Input maxLength={200} placeholder="Its own name" {...bind('name')} />
        </Field>
        <Field label="Name that players see">
          <Input maxLength={200} placeholder="The same" {...bind('alias')} />
        </Field>
        <Field label="Arrives">
          <Select {...bind('when')}>
            <option value="now">Now</option>
            <option value="round">In a later round</option>
            <option value="word">When I say</option>
          </Select>
        </Field>
        {draft.when === 'now' && !ways.takesTurnsBySide && (
          <Field label="Initiative">
            <Input
              inputMode="numeric"
              placeholder={ways.rollsInitiative ? 'Rolled' : 'By the rules'}
              {...bind('initiative')}
            />
          </Field>
        )}
        {draft.when === 'round' && (
          <Field label="Round">
            <Input inputMode="numeric" required {...bind('round')} />
          </Field>
        )}
      </div>
    </details>
  );
}
