'use client';

import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Field, Input, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useCampaign } from '@/lib/client/use-campaign';
import type { AttackDraft, SketchDraft } from '@/lib/engine/reskin/draft';
import { AddButton } from '../editing/add-button';

const NUMBERS = [
  ['ac', 'AC'],
  ['hp', 'HP'],
  ['initiative', 'Initiative'],
  ['xp', 'XP'],
] as const;

interface AttackRowProps {
  attack: AttackDraft;
  number: number;
  onChange(change: Partial<AttackDraft>): void;
  onRemove(): void;
}

function AttackRow({ attack, number, onChange, onRemove }: AttackRowProps): ReactElement {
  const { damageTypes } = useCampaign().rules;
  return (
    <div
      role="group"
      aria-label={`Attack ${number}`}
      className="grid grid-cols-[3.5rem_1fr_1.3fr_auto] gap-2 rounded-[10px] border p-2.5"
    >
      <Field label="Called" className="col-span-3">
        <Input
          autoFocus={attack.name === ''}
          placeholder="Bite"
          maxLength={200}
          value={attack.name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
      </Field>
      <Field label="To hit" className="col-start-1">
        <NumberInput value={attack.toHit} onChange={(toHit) => onChange({ toHit })} />
      </Field>
      <Field label="Damage">
        <Input
          placeholder="1d6 + 2"
          maxLength={60}
          value={attack.dice}
          onChange={({ target }) => onChange({ dice: target.value })}
        />
      </Field>
      <Field label="Of type">
        <Select
          value={attack.damageType}
          onChange={({ target }) => onChange({ damageType: target.value })}
        >
          {damageTypes.map((type) => (
            <option key={type}>{type}</option>
          ))}
        </Select>
      </Field>
      <IconButton
        icon={Trash2}
        label={`Remove attack ${number}`}
        className="col-start-4 row-start-1 self-end"
        onClick={onRemove}
      />
    </div>
  );
}

interface SketchFieldsProps {
  sketch: SketchDraft;
  onChange(sketch: SketchDraft): void;
}

/** The essentials of a creature from scratch. */
export function SketchFields({ sketch, onChange }: SketchFieldsProps): ReactElement {
  const { damageTypes } = useCampaign().rules;
  const { attacks } = sketch;
  const setAttacks = (next: AttackDraft[]): void => onChange({ ...sketch, attacks: next });

  function addAttack(): void {
    const damageType = damageTypes.find((type) => type === 'slashing') ?? damageTypes[0] ?? '';
    setAttacks([...attacks, { name: '', toHit: 3, dice: '1d6', damageType }]);
  }

  return (
    <>
      <div className="grid grid-cols-4 gap-2">
        <Field label="Type" className="col-span-4">
          <Input
            maxLength={60}
            value={sketch.type}
            onChange={({ target }) => onChange({ ...sketch, type: target.value })}
          />
        </Field>
        {NUMBERS.map(([key, label]) => (
          <Field key={key} label={label}>
            <NumberInput
              value={sketch[key]}
              onChange={(value) => onChange({ ...sketch, [key]: value })}
            />
          </Field>
        ))}
      </div>
      <div className="grid grid-cols-1 gap-2">
        <div className="flex items-center justify-between">
          <h3 className="label">Attacks</h3>
          <AddButton onClick={addAttack}>Add an attack</AddButton>
        </div>
        {attacks.map((attack, place) => (
          <AttackRow
            key={place}
            attack={attack}
            number={place + 1}
            onChange={(change) => setAttacks(attacks.with(place, { ...attack, ...change }))}
            onRemove={() => setAttacks(attacks.toSpliced(place, 1))}
          />
        ))}
      </div>
    </>
  );
}
