'use client';

import { Copy, Ellipsis, FilePlus, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, type ReactElement } from 'react';
import { NotFound } from '@/components/prep/bin/not-found';
import { RecordTitle } from '@/components/prep/editing/session-title';
import { HistoryButton } from '@/components/prep/history/history-button';
import { Backlinks } from '@/components/prep/links/backlinks';
import { IconButton } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Loading, Page } from '@/components/ui/page';
import { notify } from '@/lib/client/notices';
import { useAnyRecord, usePrepActions, useSessionPrep } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTonight } from '@/lib/client/use-tonight';
import { placedIds } from '@/lib/prep/markdown';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { placeLine, SLOT_OF_KIND } from '@/lib/prep/session-edits';
import { Cell } from './cell';
import { RollButton } from './roll-button';
import { TableEditor } from './table-editor';
import { useTableActions } from './use-table-actions';
import { useTableEdit } from './use-table-edit';

const LONGEST_NOTE = 2000;

function Tools({ table }: { table: RandomTable }): ReactElement {
  const { home } = useCampaign();
  const router = useRouter();
  const { edit } = usePrepActions();
  const { duplicate, remove } = useTableActions();
  const prep = useSessionPrep(useTonight()?.id);
  const slot = SLOT_OF_KIND.randomTable;

  function place(): void {
    if (prep && slot && edit('putting it on the one-sheet', [placeLine(prep, slot, table.id)])) {
      notify(`${table.name} is on tonight’s one-sheet.`, 'done');
    }
  }

  return (
    <>
      <RollButton table={table} tone="go" />
      <HistoryButton recordId={table.id} />
      <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${table.name}`} />}>
        <MenuItem
          icon={FilePlus}
          disabled={!prep || placedIds(prep.oneSheet.markdown).includes(table.id)}
          onSelect={place}
        >
          Put on tonight’s one-sheet
        </MenuItem>
        <MenuItem icon={Copy} onSelect={() => duplicate(table)}>
          Duplicate
        </MenuItem>
        <MenuItem
          danger
          icon={Trash2}
          onSelect={() => remove(table) && router.push(`${home}/tables`)}
        >
          Delete
        </MenuItem>
      </Menu>
    </>
  );
}

function Body({ table }: { table: RandomTable }): ReactElement {
  const edit = useTableEdit(table);
  const body = useRef<HTMLDivElement>(null);

  // An empty table is opened to be written.
  useEffect(() => {
    const cells = body.current?.querySelectorAll<HTMLElement>('[data-row] textarea');
    if (cells?.length === 1) cells[0]?.focus();
  }, []);

  return (
    // The room at the foot lets the last rows scroll clear of the roll's card.
    <div ref={body} className="-mx-2 -mt-3.5 grid max-w-4xl grid-cols-1 gap-3 pb-56 print:pb-0">
      <Cell
        label="Note"
        placeholder="A note: when to roll it"
        maxLength={LONGEST_NOTE}
        value={table.note}
        onSave={(note) => edit('editing the note of', (latest) => ({ ...latest, note }))}
        className="text-soft"
      />
      <TableEditor table={table} />
      <div className="mt-3 px-2">
        <Backlinks recordId={table.id} />
      </div>
    </div>
  );
}

export function TablePage({ tableId }: { tableId: string }): ReactElement {
  const table = useAnyRecord(tableId);
  if (table === undefined) return <Loading what="the table" />;
  if (table?.kind !== 'randomTable') {
    return <NotFound noun="table" instead={{ path: '/tables', label: 'See all tables' }} />;
  }
  return (
    <Page
      key={table.id}
      title={<RecordTitle record={table} noun="table" label="Name" />}
      tools={<Tools table={table} />}
    >
      <Body table={table} />
    </Page>
  );
}
