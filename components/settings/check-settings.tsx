'use client';

import { useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Field, Problem } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useSettings } from '@/lib/client/use-settings';
import { settingsSchema } from '@/lib/prep/campaign';

interface NumberSettingProps {
  name: 'hurryPenalty' | 'levelCap';
  label: string;
  hint: string;
  /** Said when what was typed is refused. */
  range: string;
  placeholder?: string;
}

/** Saves on leaving, so that the 1 of a 12 is never the setting. */
function NumberSetting({
  name,
  label,
  hint,
  range,
  placeholder,
}: NumberSettingProps): ReactElement {
  const { settings, change } = useSettings();
  const [draft, setDraft] = useState<{ value: number | null; isRefused?: boolean }>();

  function keep(): void {
    if (!draft) return;
    const fits = settingsSchema.shape[name].safeParse(draft.value).success;
    if (fits) change({ [name]: draft.value });
    setDraft(fits ? undefined : { ...draft, isRefused: true });
  }

  // A patch clears a setting by leaving it out, until the server fills it in again.
  const saved = settings[name] ?? null;
  return (
    <div>
      <Field label={label} hint={hint}>
        <NumberInput
          placeholder={placeholder}
          value={draft ? draft.value : saved}
          onChange={(value) => setDraft({ value })}
          onBlur={keep}
          onKeyDown={({ key }) => key === 'Enter' && keep()}
          className="w-20"
        />
      </Field>
      <Problem>{draft?.isRefused && range}</Problem>
    </div>
  );
}

/** The price of hurrying, and the level cap. */
export function CheckSettings(): ReactElement {
  const hasOwnChecks = usePanels().checks !== undefined;
  return (
    <>
      {!hasOwnChecks && (
        <NumberSetting
          name="hurryPenalty"
          label="Penalty for hurrying a check"
          hint="For each step down: day, hour, ten minutes, minute, round."
          range="Type a whole number from 0 to 30."
        />
      )}
      <NumberSetting
        name="levelCap"
        label="Level cap"
        placeholder="none"
        hint="Heroes rise no higher, and their XP is still recorded. Nobody loses a level."
        range="Type a whole number from 1 to 100, or leave it blank."
      />
    </>
  );
}
