'use client';

import { useState, type ReactElement } from 'react';
import type { TermsFieldsProps } from '@/components/rulesets/tracker-panels';
import { Field, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useCampaign } from '@/lib/client/use-campaign';
import { termsSchema, type Terms } from '@/lib/rulesets/whitebox/combat/terms';

const ROLLS = [
  ['partyRoll', 'The party’s d6'],
  ['foesRoll', 'The foes’ d6'],
] as const;

export function StartFields({ onChange }: TermsFieldsProps): ReactElement {
  const { surpriseIn6 } = useCampaign().settings.delve;
  const [terms, setTerms] = useState(() => termsSchema.parse({}));
  const isOneSided = terms.surprise === 'party' || terms.surprise === 'foes';

  function change(changes: Partial<Terms>): void {
    const next = { ...terms, ...changes };
    setTerms(next);
    const problem = termsSchema.safeParse(next).error?.issues[0]?.message;
    onChange(problem === undefined ? { value: next } : { problem });
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <Field
        label="Surprise"
        hint={isOneSided ? 'They lose the first round. The d6s are for the second.' : undefined}
        className="col-span-2"
      >
        <Select
          value={terms.surprise}
          onChange={({ target }) =>
            change({ surprise: termsSchema.shape.surprise.parse(target.value) })
          }
        >
          <option value="nobody">Nobody is surprised</option>
          <option value="roll">Roll for each side, {surpriseIn6} in 6</option>
          <option value="party">The party is surprised</option>
          <option value="foes">The foes are surprised</option>
        </Select>
      </Field>
      {ROLLS.map(([key, label], place) => (
        <Field key={key} label={label}>
          <NumberInput
            autoFocus={place === 0}
            placeholder="roll"
            value={terms[key]}
            onChange={(roll) => change({ [key]: roll })}
          />
        </Field>
      ))}
    </div>
  );
}
