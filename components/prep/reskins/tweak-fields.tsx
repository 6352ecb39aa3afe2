'use client';

import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Field, Input, Select } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Tweak } from '@/lib/prep/records/creature';
import { AddButton } from '../editing/add-button';

interface TweakFieldsProps {
  tweaks: Tweak[];
  /** The stat block before any tweak. */
  untweaked: unknown;
  onChange(tweaks: Tweak[]): void;
}

interface TweakRowProps {
  tweak: Tweak;
  number: number;
  untweaked: unknown;
  onChange(change: Partial<Tweak>): void;
  onRemove(): void;
}

function TweakRow({ tweak, number, untweaked, onChange, onRemove }: TweakRowProps): ReactElement {
  const { tweakable } = useCampaign().rules.reskinning;
  const chosen = tweakable.find(({ figure }) => figure === tweak.figure);
  const was = untweaked ? chosen?.read(untweaked) : '';

  function chooseFigure(figure: string): void {
    const { choices } = tweakable.find((each) => each.figure === figure) ?? {};
    onChange({ figure, value: choices?.[0] ?? '' });
  }

  return (
    <div
      role="group"
      aria-label={`Tweak ${number}`}
      className="grid grid-cols-[1fr_1fr_auto] gap-2 rounded-[10px] border p-2.5"
    >
      <Field label="Why, in the story" className="col-span-2">
        <Input
          autoFocus={tweak.label === ''}
          placeholder="Wax-plated"
          maxLength={200}
          value={tweak.label}
          onChange={({ target }) => onChange({ label: target.value })}
        />
      </Field>
      <Field label="What changes" className="col-start-1">
        <Select value={tweak.figure} onChange={({ target }) => chooseFigure(target.value)}>
          {tweakable.map(({ figure, name }) => (
            <option key={figure} value={figure}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="New value" hint={was && `In place of ${was}`}>
        {chosen?.choices ? (
          <Select value={tweak.value} onChange={({ target }) => onChange({ value: target.value })}>
            {chosen.choices.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </Select>
        ) : (
          <Input
            placeholder={chosen?.example}
            maxLength={500}
            value={tweak.value}
            onChange={({ target }) => onChange({ value: target.value })}
          />
        )}
      </Field>
      <IconButton
        icon={Trash2}
        label={`Remove tweak ${number}`}
        className="col-start-3 row-start-1 self-end"
        onClick={onRemove}
      />
    </div>
  );
}

export function TweakFields({ tweaks, untweaked, onChange }: TweakFieldsProps): ReactElement {
  const { tweakable } = useCampaign().rules.reskinning;
  const unused = tweakable.find(({ figure }) => !tweaks.some((each) => each.figure === figure));

  function add(): void {
    const { figure = '', choices } = unused ?? tweakable[0] ?? {};
    onChange([...tweaks, { label: '', figure, value: choices?.[0] ?? '' }]);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex items-center justify-between">
        <h3 className="label">Tweaks</h3>
        <AddButton onClick={add}>Add a tweak</AddButton>
      </div>
      {tweaks.length === 0 && (
        <p className="text-faint text-[13px]">
          None, so its numbers stay as they are. Tweak one only where the story asks for it.
        </p>
      )}
      {tweaks.map((tweak, place) => (
        <TweakRow
          key={place}
          tweak={tweak}
          number={place + 1}
          untweaked={untweaked}
          onChange={(change) => onChange(tweaks.with(place, { ...tweak, ...change }))}
          onRemove={() => onChange(tweaks.toSpliced(place, 1))}
        />
      ))}
    </div>
  );
}
