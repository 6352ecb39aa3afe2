'use client';

import type { ReactElement } from 'react';
import { ChainFields } from '@/components/prep/checks/chain-fields';
import { HarmFields } from '@/components/prep/checks/harm-fields';
import { Field, Input } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import type { CheckDraft } from './trap-draft';

interface TrapCheckFieldsProps {
  check: CheckDraft;
  onChange(check: CheckDraft): void;
}

export function TrapCheckFields({ check, onChange }: TrapCheckFieldsProps): ReactElement {
  const { rules } = useCampaign();
  const attemptHint = `To ${rules.rollsChances ? 'find' : 'disarm'} it, or get past.`;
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
      <div className="col-span-full grid gap-x-4 gap-y-3 sm:grid-cols-3">
        <ChainFields chain={check} attemptHint={attemptHint} onChange={change} />
      </div>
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
