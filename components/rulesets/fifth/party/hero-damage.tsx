'use client';

import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Input, Select } from '@/components/ui/field';
import { diceProblem } from '@/lib/dice';
import type { DamagePart } from '@/lib/rulesets/fifth/creature';
import { DAMAGE_TYPES } from '@/lib/rulesets/fifth/terms';

interface HeroDamageProps {
  damage: DamagePart[];
  onChange(damage: DamagePart[]): void;
}

/** The damage of a saved action, a row for each type. */
export function HeroDamage({ damage, onChange }: HeroDamageProps): ReactElement {
  return (
    <fieldset className="grid min-w-0 justify-items-start gap-1.5">
      <legend className="label mb-1">Damage</legend>
      {damage.map((part, index) => {
        const change = (changed: Partial<DamagePart>): void =>
          onChange(damage.with(index, { ...part, ...changed }));
        const problem = part.dice === '' ? null : diceProblem(part.dice);
        return (
          <div key={index} className="flex flex-wrap items-center gap-x-2">
            <Input
              required
              aria-label="Damage dice"
              aria-invalid={Boolean(problem)}
              placeholder="1d6"
              value={part.dice}
              onChange={({ target }) => change({ dice: target.value })}
              className="w-28"
            />
            <Select
              aria-label="Damage type"
              value={part.type}
              onChange={({ target }) => change({ type: DAMAGE_TYPES[target.selectedIndex] })}
            >
              {DAMAGE_TYPES.map((type) => (
                <option key={type}>{type}</option>
              ))}
            </Select>
            <IconButton
              icon={X}
              label={`Remove the ${part.type} damage`}
              onClick={() => onChange(damage.toSpliced(index, 1))}
            />
            {problem && <p className="text-red mt-1 w-full text-xs">{problem}</p>}
          </div>
        );
      })}
      <Button
        tone="quiet"
        icon={Plus}
        onClick={() => onChange([...damage, { dice: '1d6', type: 'fire' }])}
      >
        {damage.length === 0 ? 'Damage' : 'More damage'}
      </Button>
    </fieldset>
  );
}
