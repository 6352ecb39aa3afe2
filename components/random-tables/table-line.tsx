'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { Peek } from '@/components/ui/peek';
import { useCampaign } from '@/lib/client/use-campaign';
import { counted } from '@/lib/engine/words';
import { rangeText } from '@/lib/places/tables/ranges';
import { pathTo } from '@/lib/prep/path-to';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { RollButton } from './roll-button';
import { RowExtras } from './row-extras';
import { sizeOf } from './table-words';

const MOST_SHOWN = 12;

function FirstRows({ table: { rows } }: { table: RandomTable }): ReactElement {
  return (
    <div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-y-0.5">
        {rows.slice(0, MOST_SHOWN).map((row) => (
          <div key={row.id} className="contents">
            <dt className="text-ink font-semibold whitespace-nowrap tabular-nums">
              {rangeText(row)}
            </dt>
            <dd>
              <p className="line-clamp-2 px-2">{row.text}</p>
              <RowExtras row={row} />
            </dd>
          </div>
        ))}
      </dl>
      {rows.length > MOST_SHOWN && (
        <p className="text-faint mt-1 text-xs">
          And {counted(rows.length - MOST_SHOWN, 'more row')}
        </p>
      )}
    </div>
  );
}

/** What a table's card holds. */
export function TableDetails({ table }: { table: RandomTable }): ReactElement {
  return (
    <div className="grid min-w-56 grid-cols-1 gap-2">
      <p className="flex items-center justify-between gap-4">
        {sizeOf(table)}
        <RollButton table={table} />
      </p>
      {table.note && <p>{table.note}</p>}
      <FirstRows table={table} />
    </div>
  );
}

/** A table placed on a page. */
export function TableLine({ table }: { table: RandomTable }): ReactElement {
  const { home } = useCampaign();
  return (
    <div className="flex items-center gap-2">
      <p className="min-w-0 grow wrap-anywhere">
        <Peek
          card={
            <div className="text-soft">
              <TableDetails table={table} />
            </div>
          }
        >
          <Link
            href={home + pathTo(table)}
            prefetch={false}
            className="named rounded-sm font-semibold"
          >
            {table.name}
          </Link>
        </Peek>{' '}
        <span className="text-soft">{[sizeOf(table), table.note].filter(Boolean).join(' · ')}</span>
      </p>
      <RollButton table={table} />
    </div>
  );
}
