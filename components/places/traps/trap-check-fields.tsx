'use client';

import type { ReactElement } from 'react';
import { HarmFields } from '@/components/prep/checks/harm-fields';
import { RollFields } from '@/components/prep/checks/roll-fields';
import { Field, Input } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useCampaign } from '@/lib/client/use-campaign';
import type { CheckDraft } from './trap-draft';

interface TrapCheckFieldsProps {
  check: CheckDraft;
  onChange(check: CheckDraft): void;
}

export function TrapCheckFields({ check, onChange }: TrapCheckFieldsProps): ReactElement {
  const { rules } = useCampaign();
  const change = (fields: Partial<CheckDraft>): void => onChange({ ...check, ...fields });
  const words = (field: 'success' | 'failure' | 'ends', example: string): ReactElement => (
    <Input
      placeholder={example}
      value={check[field]}
      onChange={({ target }) => change({ [field]: target.value })}
    />
  );

  return (
    <div className="grid gap-x-4 gap-y-3 border-t pt-3 sm:grid-cols-3">
      <Field label="Passive" hint="To notice it without trying.">
        <NumberInput
          placeholder="none"
          value={check.passive}
          onChange={(passive) => change({ passive })}
          className="w-20"
        />
      </Field>
      <RollFields
        label="Roll"
        hint="To disarm it, or get past."
        names={rules.skills}
        roll={check.attempt}
        onChange={(attempt) => change({ attempt })}
      />
      <RollFields
        label="Save"
        hint="For whoever it catches."
        names={rules.saves.length > 0 ? rules.saves : rules.skills}
        roll={check.save}
        onChange={(save) => change({ save })}
      />
      <HarmFields
        check={check}
        damage={check.damage}
        onDamage={(damage) => change({ damage })}
        onChange={change}
      />
      <Field label="On a success">{words('success', 'The plate is wedged')}</Field>
      <Field label="On a failure">{words('failure', 'The guards hear it')}</Field>
      <Field label="Ends">{words('ends', 'when cut free')}</Field>
    </div>
  );
}
