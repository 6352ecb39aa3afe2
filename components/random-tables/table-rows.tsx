'use client';

import { Copy, Ellipsis, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useMemo, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useCampaign } from '@/lib/client/use-campaign';
import { counted } from '@/lib/engine/words';
import type { TableProblem } from '@/lib/places/tables/problems';
import { pathTo } from '@/lib/prep/path-to';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { RollButton } from './roll-button';
import { sizeOf } from './table-words';
import { useProblemsOf } from './use-problems';
import { useTableActions } from './use-table-actions';

const MOST_QUOTED = 6;

function gistOf({ note, rows }: RandomTable): string {
  return (
    note ||
    rows
      .map(({ text }) => text)
      .filter(Boolean)
      .slice(0, MOST_QUOTED)
      .join(' · ')
  );
}

function ListedTable({
  table,
  problemsOf,
}: {
  table: RandomTable;
  problemsOf(table: RandomTable): TableProblem[];
}): ReactElement {
  const { home } = useCampaign();
  const { duplicate, remove } = useTableActions();
  const faulty = useMemo(
    () => new Set(problemsOf(table).flatMap(({ rowId }) => rowId ?? [])),
    [problemsOf, table],
  );
  return (
    <li className="flex items-center gap-3 border-b py-2 last:border-0">
      <RollButton table={table} />
      <Link
        href={home + pathTo(table)}
        prefetch={false}
        className="group min-w-0 flex-1 rounded-sm"
      >
        <b className="group-hover:text-amber block wrap-anywhere">{table.name}</b>
        <span className="text-soft block truncate text-[13px]">{gistOf(table)}</span>
      </Link>
      {faulty.size > 0 && <Chip tone="red">{counted(faulty.size, 'row')} to mend</Chip>}
      <span className="text-soft max-w-48 min-w-24 truncate text-right text-[13px] tabular-nums">
        {sizeOf(table)}
      </span>
      <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${table.name}`} />}>
        <MenuItem icon={Copy} onSelect={() => duplicate(table)}>
          Duplicate
        </MenuItem>
        <MenuItem danger icon={Trash2} onSelect={() => remove(table)}>
          Delete
        </MenuItem>
      </Menu>
    </li>
  );
}

export function TableRows({ tables }: { tables: RandomTable[] }): ReactElement {
  const problemsOf = useProblemsOf();
  return (
    <ul>
      {tables.map((table) => (
        <ListedTable key={table.id} table={table} problemsOf={problemsOf} />
      ))}
    </ul>
  );
}
