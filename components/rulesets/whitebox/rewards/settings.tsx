'use client';

import type { ComponentProps, ReactElement } from 'react';
import type { Panels } from '@/components/rulesets/panels';
import { Checkbox, Field, Select } from '@/components/ui/field';
import { whiteboxSettingsSchema } from '@/lib/rulesets/whitebox/settings';
import { HouseFields } from './house-fields';
import { HOUSE_GROUPS } from './house-groups';

export function Settings({ settings, onChange }: ComponentProps<Panels['Settings']>): ReactElement {
  const chosen = whiteboxSettingsSchema.parse(settings);
  const set = (changes: Record<string, unknown>): void => onChange({ ...chosen, ...changes });
  return (
    <>
      <Checkbox
        checked={chosen.criticals}
        onChange={({ target }) => set({ criticals: target.checked })}
      >
        Criticals: a 20 doubles the damage
      </Checkbox>
      <Checkbox
        checked={chosen.cleaving}
        onChange={({ target }) => set({ cleaving: target.checked })}
      >
        Cleaving: a hero who kills strikes again
      </Checkbox>
      <Field label="AC is typed as" hint="Both are always shown, as 14 [5].">
        <Select value={chosen.acScale} onChange={({ target }) => set({ acScale: target.value })}>
          <option value="ascending">Ascending: no armour is 10, and higher is better</option>
          <option value="descending">Descending: no armour is 9, and lower is better</option>
        </Select>
      </Field>
      <Field label="Morale">
        <Select value={chosen.morale} onChange={({ target }) => set({ morale: target.value })}>
          <option value="score">By score: 2d6 against each creature’s own</option>
          <option value="bands">By bands: 2d6 on one table for all</option>
        </Select>
      </Field>
      <div className="mt-2">
        <h3 className="label">House values</h3>
        <p className="text-soft">Each figure is ours until you type over it.</p>
      </div>
      {HOUSE_GROUPS.map((group) => (
        <HouseFields
          key={group.title}
          group={group}
          own={chosen.house}
          onChange={(house) => set({ house })}
        />
      ))}
    </>
  );
}
