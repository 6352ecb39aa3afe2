'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Check } from '@/lib/prep/records/check';
import type { DamageParts } from './check-words';
import { Choices } from './roll-fields';

type Harm = Pick<Check, 'condition' | 'halfOnSuccess'>;

interface HarmFieldsProps {
  check: Harm;
  damage: DamageParts;
  onDamage(damage: DamageParts): void;
  onChange(change: Partial<Harm>): void;
}

/** The damage and the condition that a failure brings. */
export function HarmFields({ check, damage, onDamage, onChange }: HarmFieldsProps): ReactElement {
  const { rules } = useCampaign();
  const hasType = !rules.rollsChances || damage.type !== '';
  return (
    <>
      <Field label="Damage">
        <Input
          placeholder="2d6"
          value={damage.dice}
          onChange={(event) => onDamage({ ...damage, dice: event.target.value })}
        />
      </Field>
      {hasType && (
        <Field label="Damage type">
          <Select
            value={damage.type}
            onChange={(event) => onDamage({ ...damage, type: event.target.value })}
          >
            <Choices names={rules.damageTypes} current={damage.type} />
          </Select>
        </Field>
      )}
      <Field label="Condition" className={clsx(!hasType && 'sm:col-span-2')}>
        <Select
          value={check.condition}
          onChange={(event) => onChange({ condition: event.target.value })}
        >
          <Choices names={rules.conditions.map(({ name }) => name)} current={check.condition} />
        </Select>
      </Field>
      {damage.dice.trim() !== '' && (
        <Checkbox
          className="-my-1 sm:col-span-3"
          checked={check.halfOnSuccess}
          onChange={(event) => onChange({ halfOnSuccess: event.target.checked })}
        >
          Half damage on a success
        </Checkbox>
      )}
    </>
  );
}
