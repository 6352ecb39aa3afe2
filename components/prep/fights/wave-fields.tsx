'use client';

import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Input, Select } from '@/components/ui/field';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { Stepper } from '@/components/ui/number-input';
import { RosterFields } from './roster-fields';

type PlannedWave = PlannedFight['waves'][number];

export const USUAL_WAVE_ROUND = 3;

/** Those who are there from the start are the first wave. */
export function waveName(index: number): string {
  return `Wave ${index + 2}`;
}

interface WaveFieldsProps {
  name: string;
  wave: PlannedWave;
  partySize: number;
  autoFocus: boolean;
  onChange(change: Partial<PlannedWave>): void;
  onRemove(): void;
}

export function WaveFields(props: WaveFieldsProps): ReactElement {
  const { name, wave, partySize, autoFocus, onChange, onRemove } = props;
  return (
    <div role="group" aria-label={name} className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="label">{name}</h3>
        <Select
          aria-label="When it comes"
          value={wave.round === null ? 'word' : 'round'}
          onChange={(event) =>
            onChange({ round: event.target.value === 'word' ? null : USUAL_WAVE_ROUND })
          }
        >
          <option value="round">Comes in round</option>
          <option value="word">Comes on my word</option>
        </Select>
        {wave.round !== null && (
          <Stepper
            label="Round"
            value={wave.round}
            min={2}
            max={999}
            onChange={(round) => onChange({ round })}
          />
        )}
        <Input
          aria-label="How it arrives"
          placeholder="How it arrives: through the windows"
          value={wave.note}
          onChange={(event) => onChange({ note: event.target.value })}
          className="flex-1"
        />
        <IconButton icon={Trash2} label={`Remove ${name.toLowerCase()}`} onClick={onRemove} />
      </div>
      <RosterFields
        roster={wave.roster}
        partySize={partySize}
        autoFocus={autoFocus}
        searchLabel={`Add to ${name.toLowerCase()}`}
        onChange={(roster) => onChange({ roster })}
      />
    </div>
  );
}
