import type { ReactElement } from 'react';
import type { FoldProps } from '@/components/rulesets/tracker-panels';
import { ABILITIES, ABILITY_NAMES } from '@/lib/rulesets/fifth/terms';

interface Bound {
  value: string;
  onChange: (event: { target: { value: string } }) => void;
}

export function binderFor({ draft, onChange }: FoldProps): (field: string) => Bound {
  return (field) => ({
    value: draft[field] ?? '',
    onChange: ({ target }) => onChange({ ...draft, [field]: target.value }),
  });
}

export function AbilityOptions(): ReactElement[] {
  return ABILITIES.map((ability) => (
    <option key={ability} value={ability}>
      {ABILITY_NAMES[ability]}
    </option>
  ));
}
