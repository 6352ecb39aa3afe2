'use client';

import { useState, type ReactElement } from 'react';
import type * as z from 'zod';
import { Field, Problem } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';

interface NumberSettingProps {
  label: string;
  hint?: string;
  placeholder?: string;
  saved: number | null;
  schema: z.ZodType;
  /** Said when what was typed is refused. Left out, the schema says. */
  range?: string;
  onKeep(value: number | null): void;
}

/** Saves on leaving, so that the 1 of a 12 is never the setting. */
export function NumberSetting(props: NumberSettingProps): ReactElement {
  const { label, hint, placeholder, saved, schema, range, onKeep } = props;
  const [draft, setDraft] = useState<{ value: number | null; problem?: string }>();

  function keep(): void {
    if (!draft) return;
    const { error } = schema.safeParse(draft.value);
    if (!error) onKeep(draft.value);
    setDraft(error && { ...draft, problem: range ?? error.issues[0]?.message });
  }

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
      <Problem>{draft?.problem}</Problem>
    </div>
  );
}
