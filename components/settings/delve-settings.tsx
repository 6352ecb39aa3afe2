'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { useSettings } from '@/lib/client/use-settings';
import { isSame } from '@/lib/prep/change';
import { delveSettingsSchema } from '@/lib/prep/delve-settings';
import { LightSettings } from './light-settings';
import { NumberSetting } from './number-setting';

const OURS = delveSettingsSchema.parse({});

const FIGURES = [
  ['surpriseIn6', 'Surprise, in 6'],
  ['listenIn6', 'Listening, in 6'],
  ['forceIn6', 'Forcing, in 6'],
  ['searchIn6', 'Searching, in 6'],
  ['restEvery', 'Rest one turn in'],
] as const;

export function DelveSettings(): ReactElement {
  const { settings, change } = useSettings();
  return (
    <>
      <div className="grid grid-cols-3 items-start gap-3">
        {FIGURES.map(([name, label]) => (
          <NumberSetting
            key={name}
            label={label}
            hint={
              name === 'restEvery' ? `Ours is ${OURS[name]}. 0 is never.` : `Ours is ${OURS[name]}.`
            }
            saved={settings.delve[name]}
            schema={delveSettingsSchema.shape[name]}
            onKeep={(value) => change({ delve: { [name]: value } })}
          />
        ))}
      </div>
      <Checkbox
        checked={settings.delve.movesTakeATurn}
        onChange={({ target }) => change({ delve: { movesTakeATurn: target.checked } })}
      >
        Moving to another room spends a turn
      </Checkbox>
      <LightSettings />
      {!isSame(settings.delve, OURS) && (
        <Button onClick={() => change({ delve: OURS })} className="justify-self-start">
          Use our figures for the delve
        </Button>
      )}
    </>
  );
}
