'use client';

import type { ReactElement } from 'react';
import { newRecordId } from '@/lib/client/prep';
import { useCreatureList } from '@/lib/client/use-library';
import { rosterLineSchema, type RosterLine } from '@/lib/prep/records/planned-fight';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { CreatureSearch } from './creature-search';
import { LineFields } from './line-fields';

interface RosterFieldsProps {
  roster: RosterLine[];
  partySize: number;
  searchLabel: string;
  onChange(roster: RosterLine[]): void;
}

export function RosterFields(props: RosterFieldsProps): ReactElement {
  const { roster, partySize, searchLabel, onChange } = props;
  const creatures = useCreatureList()?.creatures;

  function add(creatureId: string, typed: number): void {
    const count = String(Math.min(Math.max(typed, 1), MAX_COMBATANTS));
    onChange([...roster, rosterLineSchema.parse({ id: newRecordId(), creatureId, count })]);
  }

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
      <CreatureSearch label={searchLabel} onPick={({ id }, count) => add(id, count)} />
    </div>
  );
}
