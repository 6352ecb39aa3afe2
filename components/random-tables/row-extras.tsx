'use client';

import { CornerDownRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { RosterText } from '@/components/prep/fights/roster-text';
import { RecordName } from '@/components/prep/page/record-name';
import { useTablePart } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import { listOf } from '@/lib/engine/words';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import type { TableRow } from '@/lib/prep/records/random-table';

export type Columns = 'frequency' | 'monsters';

export function Creatures({ lines }: { lines: RosterLine[] }): ReactElement {
  const partySize = useTablePart(({ table }) => heroesPresent(table.state.party).length);
  return <RosterText roster={lines} partySize={partySize} />;
}

/** What a row holds besides its words, unless that has a column of its own. */
export function RowExtras({ row, columns }: { row: TableRow; columns?: Columns }): ReactElement {
  const { creatures, tableIds, puts, treasure } = row;
  return (
    <div className="text-soft flex flex-wrap gap-x-4 px-2 pb-1.5 text-[13px] wrap-anywhere empty:hidden">
      {creatures.length > 0 && (
        <span>
          <Creatures lines={creatures} />
        </span>
      )}
      {tableIds.map((id, place) => (
        <span key={`${id} ${place}`}>
          <CornerDownRight aria-hidden size={12} className="mr-1 inline" />
          roll <RecordName target={id} shown={null} />
        </span>
      ))}
      {columns !== 'frequency' && puts.length > 0 && <span>puts {listOf(puts)}</span>}
      {columns !== 'monsters' && treasure && <span>guards {treasure} gp</span>}
    </div>
  );
}
