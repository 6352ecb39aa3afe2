'use client';

import type { ReactElement } from 'react';
import { Field, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { CONDITIONS } from '@/lib/rulesets/fifth/conditions';
import type { Action, Save } from '@/lib/rulesets/fifth/creature';
import type { Effect } from '@/lib/rulesets/fifth/effect';

export interface ActionProps {
  action: Action;
  onChange(action: Action): void;
}

const SPANS = ['until removed', 'to the end of your next turn', 'for a minute, saving each turn'];

function spanOf(effect: Effect | undefined): number {
  if (effect?.eachTurn) return 2;
  return effect?.lasts ? 1 : 0;
}

/** The repeated save is the action's own, so this is made anew whenever that changes. */
export function withCondition(
  save: Save,
  name = save.effect?.name,
  span = spanOf(save.effect),
): Save {
  const { ability, dc } = save;
  const timings: Partial<Effect>[] = [
    {},
    { lasts: { until: 'end', of: 'source' } },
    { lasts: { rounds: 10 }, eachTurn: { at: 'end', save: { ability, dc }, ends: true } },
  ];
  return { ...save, effect: name ? { name, ...timings[span] } : undefined };
}

export function ConditionFields({ action, onChange }: ActionProps): ReactElement | null {
  const { save } = action;
  if (!save) return null;
  const change = (name?: string, span?: number): void =>
    onChange({ ...action, save: withCondition(save, name, span) });
  return (
    <div className="flex flex-wrap items-end gap-2">
      <Field label="A failure leaves">
        <Select value={save.effect?.name ?? ''} onChange={({ target }) => change(target.value)}>
          <option value="">No condition</option>
          {CONDITIONS.filter(({ harmful }) => harmful).map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      </Field>
      {save.effect && (
        <Select
          aria-label="For how long"
          value={SPANS[spanOf(save.effect)]}
          onChange={({ target }) => change(undefined, target.selectedIndex)}
        >
          {SPANS.map((words) => (
            <option key={words}>{words}</option>
          ))}
        </Select>
      )}
    </div>
  );
}

export function UsesFields({ action, onChange }: ActionProps): ReactElement {
  const { uses } = action;
  const per = uses?.per ?? 'day';
  return (
    <div className="flex items-end gap-2">
      <Field label="Uses" className="w-16">
        <NumberInput
          placeholder="any"
          value={uses?.count ?? null}
          onChange={(count) => onChange({ ...action, uses: count ? { count, per } : undefined })}
        />
      </Field>
      {uses && (
        <Select
          aria-label="They come back"
          value={per}
          onChange={({ target }) =>
            onChange({
              ...action,
              uses: { ...uses, per: target.value === 'rest' ? 'rest' : 'day' },
            })
          }
        >
          <option value="day">between long rests</option>
          <option value="rest">between short rests</option>
        </Select>
      )}
    </div>
  );
}
