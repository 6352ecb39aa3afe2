'use client';

import type { ReactElement } from 'react';
import { useCreatureList } from '@/lib/client/use-library';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { CreatureSearch } from './creature-search';
import { LineFields } from './line-fields';
import { lineOfBand } from './typed-roster';

interface RosterFieldsProps {
  roster: RosterLine[];
  partySize: number;
  searchLabel: string;
  autoFocus?: boolean;
  onChange(roster: RosterLine[]): void;
}

export function RosterFields(props: RosterFieldsProps): ReactElement {
  const { roster, partySize, searchLabel, autoFocus, onChange } = props;
  const creatures = useCreatureList()?.creatures;

  return (
    <div className="grid grid-cols-1 gap-2">
      {roster.map((line, index) => (
        <LineFields
          key={line.id}
          line={line}
          creature={creatures?.find(({ id }) => id === line.creatureId)}
          partySize={partySize}
          onChange={(change) => onChange(roster.with(index, { ...line, ...change }))}
          onRemove={() => onChange(roster.toSpliced(index, 1))}
        />
      ))}
      <CreatureSearch
        label={searchLabel}
        autoFocus={autoFocus}
        onPick={(bands) => onChange([...roster, ...bands.map(lineOfBand)])}
      />
    </div>
  );
}
