'use client';

import type { ComponentProps, ReactElement } from 'react';
import type { Panels } from '@/components/rulesets/panels';
import { Checkbox } from '@/components/ui/field';
import { fifthSettingsSchema } from '@/lib/rulesets/fifth/types';

export function Settings({ settings, onChange }: ComponentProps<Panels['Settings']>): ReactElement {
  const chosen = fifthSettingsSchema.parse(settings);
  return (
    <>
      <Checkbox
        checked={chosen.groupInitiative}
        onChange={({ target }) => onChange({ ...chosen, groupInitiative: target.checked })}
      >
        Like monsters share one initiative roll
      </Checkbox>
      <Checkbox
        checked={chosen.milestones}
        onChange={({ target }) => onChange({ ...chosen, milestones: target.checked })}
      >
        Level by milestones, and count no XP
      </Checkbox>
    </>
  );
}
