'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { useSettings } from '@/lib/client/use-settings';
import { settingsSchema } from '@/lib/prep/campaign';
import { NumberSetting } from './number-setting';

/** The price of hurrying, and the level cap. */
export function CheckSettings(): ReactElement {
  const { settings, change } = useSettings();
  const hasOwnChecks = usePanels().checks !== undefined;
  return (
    <>
      {!hasOwnChecks && (
        <NumberSetting
          label="Penalty for hurrying a check"
          hint="For each step down: day, hour, ten minutes, minute, round."
          saved={settings.hurryPenalty}
          schema={settingsSchema.shape.hurryPenalty}
          range="Type a whole number from 0 to 30."
          onKeep={(hurryPenalty) => change({ hurryPenalty })}
        />
      )}
      <NumberSetting
        label="Level cap"
        placeholder="none"
        hint="Heroes rise no higher, and their XP is still recorded. Nobody loses a level."
        // A patch clears a setting by leaving it out, until the server fills it in again.
        saved={settings.levelCap ?? null}
        schema={settingsSchema.shape.levelCap}
        range="Type a whole number from 1 to 100, or leave it blank."
        onKeep={(levelCap) => change({ levelCap })}
      />
    </>
  );
}
