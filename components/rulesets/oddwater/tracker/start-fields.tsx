'use client';

import { useState, type ReactElement } from 'react';
import type { TermsFieldsProps } from '@/components/rulesets/tracker-panels';
import { useFightView } from '@/components/table/fight-view';
import { Field, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { tierSchema } from '@/lib/rulesets/oddwater/tiers';
import type { Terms } from '@/lib/rulesets/oddwater/tuning';
import { RestedNote } from '../rested-note';
import { readTerms } from './terms';
import { tierInView } from './tier-in-view';
import { TierOptions } from '../tier-options';

type Opening = Partial<Pick<Terms, 'tier' | 'partyRoll' | 'foesRoll'>>;

const ROLLS = [
  ['partyRoll', 'The Company’s 2d6'],
  ['foesRoll', 'The foes’ 2d6'],
] as const;

export function StartFields({ terms, onChange }: TermsFieldsProps): ReactElement {
  const usualTier = tierInView({ ...useFightView(), plannedTerms: terms });
  const [opening, setOpening] = useState<Opening>({});

  function change(changes: Opening): void {
    const next = { ...opening, ...changes };
    setOpening(next);
    onChange(readTerms(next));
  }

  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label="Tier" className="col-span-2">
        <Select
          value={opening.tier ?? usualTier}
          onChange={({ target }) => change({ tier: tierSchema.parse(target.value) })}
        >
          <TierOptions />
        </Select>
      </Field>
      {ROLLS.map(([key, label], place) => (
        <Field key={key} label={label}>
          <NumberInput
            autoFocus={place === 0}
            placeholder="roll"
            value={opening[key] ?? null}
            onChange={(roll) => change({ [key]: roll })}
          />
        </Field>
      ))}
      <RestedNote />
    </div>
  );
}
