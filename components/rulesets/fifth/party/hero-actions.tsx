'use client';

import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { NumberInput } from '@/components/ui/number-input';
import { Button, IconButton } from '@/components/ui/button';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import type { Action } from '@/lib/rulesets/fifth/creature';
import { ABILITIES, ABILITY_NAMES } from '@/lib/rulesets/fifth/terms';
import { ConditionFields, UsesFields, withCondition, type ActionProps } from './hero-action-extras';
import { HeroDamage } from './hero-damage';

const MOST_ACTIONS = 9;
const RANGES = ['melee', 'ranged', 'either'] as const;

const NEW_ATTACK: Action = {
  name: '',
  text: '',
  toHit: 4,
  range: 'melee',
  damage: [{ dice: '1d8+2', type: 'slashing' }],
};

const NEW_SAVE: Action = {
  name: '',
  text: '',
  save: { ability: 'dex', dc: 13, half: true },
  damage: [{ dice: '3d6', type: 'fire' }],
};

/** A blank is kept as NaN, so that the action stays of its kind and is refused until filled in. */
function RequiredNumber(props: { value: number; onChange(value: number): void }): ReactElement {
  return (
    <NumberInput
      required
      value={Number.isNaN(props.value) ? null : props.value}
      onChange={(value) => props.onChange(value ?? NaN)}
    />
  );
}

function AttackFields({ action, onChange }: ActionProps): ReactElement | null {
  if (action.toHit === undefined) return null;
  return (
    <div className="flex flex-wrap items-end gap-2">
      <Field label="To hit" className="w-16">
        <RequiredNumber value={action.toHit} onChange={(toHit) => onChange({ ...action, toHit })} />
      </Field>
      <Field label="Range">
        <Select
          value={action.range ?? 'either'}
          onChange={({ target }) => onChange({ ...action, range: RANGES[target.selectedIndex] })}
        >
          {RANGES.map((range) => (
            <option key={range}>{range}</option>
          ))}
        </Select>
      </Field>
      <Checkbox
        checked={action.magical ?? false}
        onChange={({ target }) => onChange({ ...action, magical: target.checked })}
        className="mb-1 ml-1"
      >
        Magical
      </Checkbox>
    </div>
  );
}

function SaveFields({ action, onChange }: ActionProps): ReactElement | null {
  const { save } = action;
  if (!save) return null;
  const change = (part: Partial<typeof save>): void =>
    onChange({ ...action, save: withCondition({ ...save, ...part }) });
  return (
    <div className="flex flex-wrap items-end gap-2">
      <Field label="DC" className="w-16">
        <RequiredNumber value={save.dc} onChange={(dc) => change({ dc })} />
      </Field>
      <Field label="Save">
        <Select
          value={save.ability}
          onChange={({ target }) => change({ ability: ABILITIES[target.selectedIndex] })}
        >
          {ABILITIES.map((ability) => (
            <option key={ability} value={ability}>
              {ABILITY_NAMES[ability]}
            </option>
          ))}
        </Select>
      </Field>
      <Checkbox
        checked={save.half}
        onChange={({ target }) => change({ half: target.checked })}
        className="mb-1 ml-1"
      >
        Half on a success
      </Checkbox>
    </div>
  );
}

interface HeroActionsProps {
  actions: Action[];
  onChange(actions: Action[]): void;
}

export function HeroActions({ actions, onChange }: HeroActionsProps): ReactElement {
  const isFull = actions.length >= MOST_ACTIONS;
  return (
    <div className="grid grid-cols-1 gap-2">
      {actions.map((action, index) => {
        const change = (changed: Action): void => onChange(actions.with(index, changed));
        return (
          <fieldset
            key={index}
            aria-label={`Action ${index + 1}`}
            className="card grid min-w-0 gap-2.5"
          >
            <div className="flex items-center gap-2">
              <Input
                required
                aria-label="Action name"
                autoFocus={action.name === ''}
                placeholder={action.toHit === undefined ? 'Burning hands' : 'Longsword'}
                value={action.name}
                onChange={({ target }) => change({ ...action, name: target.value })}
                className="flex-1 font-semibold placeholder:font-normal"
              />
              <IconButton
                icon={Trash2}
                label={`Remove action ${index + 1}`}
                onClick={() => onChange(actions.toSpliced(index, 1))}
              />
            </div>
            <AttackFields action={action} onChange={change} />
            <SaveFields action={action} onChange={change} />
            <HeroDamage
              damage={action.damage ?? []}
              onChange={(damage) => change({ ...action, damage })}
            />
            <ConditionFields action={action} onChange={change} />
            <UsesFields action={action} onChange={change} />
          </fieldset>
        );
      })}
      <div className="flex flex-wrap items-center gap-2">
        <Button icon={Plus} disabled={isFull} onClick={() => onChange([...actions, NEW_ATTACK])}>
          Attack
        </Button>
        <Button icon={Plus} disabled={isFull} onClick={() => onChange([...actions, NEW_SAVE])}>
          Action with a save
        </Button>
        <span className="text-faint text-xs">Keys 1 to 9 on their turn</span>
      </div>
    </div>
  );
}
