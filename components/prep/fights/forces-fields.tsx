'use client';

import type { ReactElement, ReactNode } from 'react';
import { newRecordId } from '@/lib/client/prep';
import type { Rosters } from '@/lib/prep/outlook';
import { RosterFields } from './roster-fields';
import { USUAL_WAVE_ROUND, WaveFields, waveName } from './wave-fields';

export function withNewWave({ waves }: Rosters, id = newRecordId()): Pick<Rosters, 'waves'> {
  return { waves: [...waves, { id, note: '', round: USUAL_WAVE_ROUND, roster: [] }] };
}

/** Says which part of the fields a fault is in. */
export function placeAmongForces([field, index]: readonly PropertyKey[]): string | undefined {
  if (typeof index !== 'number') return undefined;
  return field === 'waves' ? waveName(index) : `Roster, line ${index + 1}`;
}

interface ForcesFieldsProps {
  fight: Rosters;
  partySize: number;
  /** Stands beside the roster's heading. */
  tool?: ReactNode;
  /** The wave that was just added, which takes the focus. */
  newWaveId: string | undefined;
  onChange(change: Partial<Rosters>): void;
}

/** Who is there at the start, and each wave that follows. */
export function ForcesFields({
  fight,
  partySize,
  tool,
  newWaveId,
  onChange,
}: ForcesFieldsProps): ReactElement {
  const { roster, waves } = fight;
  return (
    <>
      <div className="grid grid-cols-1 gap-1">
        <div className="flex items-end justify-between gap-2">
          <h3 className="label">Roster</h3>
          {tool}
        </div>
        <RosterFields
          roster={roster}
          partySize={partySize}
          searchLabel="Add a creature"
          onChange={(changed) => onChange({ roster: changed })}
        />
      </div>
      {waves.map((wave, index) => (
        <WaveFields
          key={wave.id}
          name={waveName(index)}
          wave={wave}
          autoFocus={wave.id === newWaveId}
          partySize={partySize}
          onChange={(fields) => onChange({ waves: waves.with(index, { ...wave, ...fields }) })}
          onRemove={() => onChange({ waves: waves.toSpliced(index, 1) })}
        />
      ))}
    </>
  );
}
