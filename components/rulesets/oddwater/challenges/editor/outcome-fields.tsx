'use client';

import type { ReactElement } from 'react';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import type { Outcome } from '@/lib/rulesets/oddwater/challenges/challenge';
import { STATUS_NAMES } from '@/lib/rulesets/oddwater/statuses';
import type { PartProps } from './draft';
import { ItemRows } from './item-rows';
import { Amount } from './parts';

export function OutcomeFields({ value: outcome, onChange }: PartProps<Outcome>): ReactElement {
  const { loss } = outcome;
  const change = (changes: Partial<Outcome>): void => onChange({ ...outcome, ...changes });
  const lose = (changes: Partial<Outcome['loss']>): void =>
    change({ loss: { ...loss, ...changes } });

  return (
    <>
      <Field label="What happens">
        <Input
          placeholder="What you tell the players"
          value={outcome.text}
          onChange={({ target }) => change({ text: target.value })}
        />
      </Field>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-5">
        <Field label="Injury">
          <Input
            placeholder="1d4"
            value={outcome.injury}
            onChange={({ target }) => change({ injury: target.value })}
          />
        </Field>
        <Field label="Status">
          <Select
            value={outcome.status ?? ''}
            onChange={({ target }) =>
              change({ status: STATUS_NAMES.find((name) => name === target.value) ?? null })
            }
          >
            <option value="">None</option>
            {STATUS_NAMES.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
        <Field label="Falls on">
          <Select
            value={outcome.harms}
            onChange={({ target }) =>
              change({ harms: target.value === 'one' ? 'one' : 'everyone' })
            }
          >
            <option value="one">Who tried</option>
            <option value="everyone">Everyone</option>
          </Select>
        </Field>
        <Field label="Gold lost">
          <Amount value={loss.gold} onChange={(gold) => lose({ gold })} />
        </Field>
        <Field label="Reputation lost">
          <Amount value={loss.reputation} onChange={(reputation) => lose({ reputation })} />
        </Field>
      </div>
      {loss.items.length > 0 && <p className="label -mb-2">Items lost</p>}
      <ItemRows
        addLabel="Add an item to lose"
        value={loss.items}
        onChange={(items) => lose({ items })}
      />
      <div className="flex flex-wrap gap-x-6">
        <Checkbox
          checked={outcome.resolves}
          onChange={({ target }) => change({ resolves: target.checked })}
        >
          This settles it, with no more tries
        </Checkbox>
        {outcome.injury.trim() !== '' && (
          <Checkbox
            checked={outcome.isLethal}
            onChange={({ target }) => change({ isLethal: target.checked })}
          >
            The injury can kill, and does not stop at 1 HP
          </Checkbox>
        )}
      </div>
    </>
  );
}
