'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useRecord } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import { stateOfSite } from '@/lib/engine/state/table-state';
import { roomTitle } from '@/lib/places/site';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Trap } from '@/lib/prep/records/trap';
import { TrapRolls } from '../traps/trap-rolls';
import { TrapOrigins } from '../traps/trap-text';
import { HoardContents, HoardWorth } from './hoard-text';

/** A hoard or a trap, as a link's card shows it. */
export function PlacedDetails({ record }: { record: Hoard | Trap }): ReactElement {
  const { hoardsTaken, trapsSpent } = stateOfSite(useTable().state, record.siteId);
  const room = useRecord('room', record.roomId);
  return (
    <div className="min-w-56">
      <p>
        {room && `In ${roomTitle(room)} `}
        {hoardsTaken.includes(record.id) && <Chip>Taken</Chip>}
        {trapsSpent.includes(record.id) && <Chip>Spent</Chip>}
      </p>
      {record.kind === 'hoard' ? (
        <>
          <HoardWorth hoard={record} />
          <HoardContents hoard={record} />
        </>
      ) : (
        <>
          <p className="text-ink">{record.note}</p>
          <TrapRolls trap={record} />
          <TrapOrigins trap={record} />
        </>
      )}
    </div>
  );
}
