'use client';

import type { ReactElement } from 'react';
import { Field, Select } from '@/components/ui/field';
import { useSettings } from '@/lib/client/use-settings';

/** How many routes a critical fact wants. */
export function FactSettings(): ReactElement {
  const { settings, change } = useSettings();
  return (
    <Field
      label="Routes to a critical fact"
      hint="The readiness report points out a critical fact with fewer."
    >
      <Select
        value={settings.routesPerFact}
        onChange={({ target }) => change({ routesPerFact: Number(target.value) })}
      >
        <option value={2}>Two</option>
        <option value={3}>Three, as in the Three Clue Rule</option>
      </Select>
    </Field>
  );
}
