'use client';

import clsx from 'clsx';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Kbd } from '@/components/ui/kbd';
import { newRecordId } from '@/lib/client/prep';
import { chancesOf } from '@/lib/places/tables/coverage';
import { creaturesOffered, withNamedCreatures } from '@/lib/places/tables/named-creatures';
import { percentOf } from '@/lib/places/tables/odds';
import type { TableProblem } from '@/lib/places/tables/problems';
import { newRow } from '@/lib/places/tables/row-edits';
import { MAX_ROWS, type RandomTable } from '@/lib/prep/records/random-table';
import { CreatureOffer, useCreatureReader } from './creature-offer';
import { DiceBar } from './dice-bar';
import { COLUMN, GridRow, saveRow } from './grid-row';
import { RowDialog } from './row-dialog';
import type { Columns } from './row-extras';
import { focusCell, useGridKeys } from './use-grid-keys';
import { useProblemsOf } from './use-problems';
import { useTableEdit } from './use-table-edit';

const HEADINGS = { frequency: 'Puts in the room', monsters: 'Gold guarded' };

const KEYS = [
  ['Enter', 'Next row'],
  ['Ctrl Enter', 'Insert a row'],
  ['Alt ↑ ↓', 'Move it'],
  ['@', 'Roll another table'],
];

interface TableEditorProps {
  table: RandomTable;
  /** Gives a column to what a row puts in a room, or to the gold that its creatures guard. */
  columns?: Columns;
}

function wordsOf(problems: TableProblem[]): Map<string | null, string> {
  const byRow = new Map<string | null, string>();
  for (const { rowId, words } of problems)
    byRow.set(rowId, `${byRow.get(rowId) ?? ''} ${words}`.trim());
  return byRow;
}

function Grid({ table, columns }: TableEditorProps): ReactElement {
  const edit = useTableEdit(table);
  const keys = useGridKeys(table, edit);
  const grid = useRef<HTMLDivElement>(null);
  const problemsOf = useProblemsOf();
  const problems = useMemo(() => problemsOf(table), [problemsOf, table]);
  const chances = useMemo(() => chancesOf(table), [table]);
  const read = useCreatureReader();
  // A starter table has the creatures that it means to have.
  const offered = useMemo(
    () => (table.starter ? [] : table.rows.flatMap((row) => creaturesOffered(row, read))),
    [table, read],
  );
  const [openId, setOpenId] = useState<string | null>(null);
  // The spare row has its id already, so the caret stays in it as it joins the table.
  const [spare, setSpare] = useState(() => newRow(newRecordId()));
  const isTaken = table.rows.some(({ id }) => id === spare.id);
  if (isTaken) setSpare(newRow(newRecordId()));
  const rows = isTaken || table.rows.length >= MAX_ROWS ? table.rows : [...table.rows, spare];
  const open = rows.find(({ id }) => id === openId);
  const wordsByRow = wordsOf(problems);

  return (
    <div className="grid grid-cols-1 gap-3">
      <DiceBar
        table={table}
        problems={problems}
        edit={edit}
        onSeek={(id) => grid.current && focusCell(grid.current, id, 'range')}
      />
      <div ref={grid} role="table" aria-label={`Rows of ${table.name}`} {...keys}>
        <div role="row" className="label flex gap-x-1 border-b pb-1.5">
          <span role="columnheader" className={clsx(COLUMN.range, 'pl-2')}>
            Roll
          </span>
          <span role="columnheader" className={clsx(COLUMN.text, 'pl-2')}>
            Result
          </span>
          {columns && (
            <span role="columnheader" className={clsx(COLUMN[columns], 'pl-2')}>
              {HEADINGS[columns]}
            </span>
          )}
          <span role="columnheader" className={COLUMN.chance}>
            Chance
          </span>
          <span role="columnheader" className={COLUMN.tools}>
            <span className="sr-only">Tools</span>
          </span>
        </div>
        {rows.map((row, place) => {
          const chance = chances.get(row.id);
          return (
            <GridRow
              key={row.id}
              tableId={table.id}
              row={row}
              number={place + 1}
              isSpare={row === spare}
              chance={chance === undefined ? '' : percentOf(chance)}
              problems={wordsByRow.get(row.id) ?? ''}
              columns={columns}
              edit={edit}
              onOpen={setOpenId}
            />
          );
        })}
      </div>
      <CreatureOffer
        lines={offered}
        onAccept={() => edit('adding creatures to', (latest) => withNamedCreatures(latest, read))}
      />
      <p className="text-soft flex flex-wrap gap-x-4 gap-y-1 px-2 text-xs print:hidden">
        {KEYS.map(([key, does]) => (
          <span key={key} className="flex items-center gap-1.5">
            {does} <Kbd>{key}</Kbd>
          </span>
        ))}
        <span className="self-center">Dice in a result, such as 2d4 rats, are rolled with it.</span>
      </p>
      {open && (
        <RowDialog
          row={open}
          onSave={(fields) => saveRow(edit, open, fields)}
          onClose={() => setOpenId(null)}
        />
      )}
    </div>
  );
}

/** A table as a grid, which saves its own edits. One that is not saved yet is saved by the first. */
export function TableEditor(props: TableEditorProps): ReactElement {
  return <Grid key={props.table.id} {...props} />;
}
