'use client';

import clsx from 'clsx';
import { ArrowDown, ArrowUp, Swords, TriangleAlert, X } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { rangeText, readRange } from '@/lib/places/tables/ranges';
import {
  withoutRow,
  withRange,
  withRow,
  withRowMoved,
  withRowsAdded,
} from '@/lib/places/tables/row-edits';
import { isSame } from '@/lib/prep/change';
import { optionalDiceSchema, type TableRow } from '@/lib/prep/records/random-table';
import { Cell } from './cell';
import { Fills } from './fills';
import { RowExtras, type Columns } from './row-extras';
import { TableMention } from './table-mention';
import type { EditTable } from './use-table-edit';

const LONGEST_TEXT = 2000;

export const COLUMN = {
  range: 'w-[76px] shrink-0',
  text: 'min-w-0 flex-1',
  frequency: 'w-60 shrink-0',
  monsters: 'w-28 shrink-0',
  chance: 'w-16 shrink-0 pr-2 text-right',
  tools: 'flex w-28 shrink-0 print:hidden',
};

interface GridRowProps {
  tableId: string;
  row: TableRow;
  /** From 1. */
  number: number;
  /** The spare row at the foot, which joins the table once it holds something. */
  isSpare: boolean;
  chance: string;
  problems: string;
  columns?: Columns;
  edit: EditTable;
  onOpen(rowId: string): void;
}

function rangeProblem(text: string): string | null {
  const span = readRange(text);
  return typeof span === 'string' ? span : null;
}

function goldProblem(text: string): string | null {
  return optionalDiceSchema.safeParse(text).error?.issues[0]?.message ?? null;
}

/** If the row is the spare one, or another tab has removed it, it is added. */
export function saveRow(edit: EditTable, row: TableRow, fields: Partial<TableRow>): boolean {
  return edit('editing a row of', (table) =>
    table.rows.some(({ id }) => id === row.id)
      ? withRow(table, row.id, fields)
      : withRowsAdded(table, [{ ...row, ...fields }]),
  );
}

/** The grid's keys do the same as those that Tab passes over. */
function RowTools({
  row,
  number,
  isSpare,
  edit,
  onOpen,
  isAtHand,
}: GridRowProps & { isAtHand: boolean }): ReactElement {
  const move = (step: 1 | -1): boolean =>
    edit('moving a row of', (table) => withRowMoved(table, row.id, step));
  return (
    <>
      <IconButton
        icon={Swords}
        label={`Creatures and tables for row ${number}`}
        onClick={() => onOpen(row.id)}
      />
      {isAtHand && !isSpare && (
        <>
          <IconButton
            tabIndex={-1}
            icon={ArrowUp}
            label="Move up (Alt ↑)"
            onClick={() => move(-1)}
          />
          <IconButton
            tabIndex={-1}
            icon={ArrowDown}
            label="Move down (Alt ↓)"
            onClick={() => move(1)}
          />
          <IconButton
            icon={X}
            label={`Remove row ${number}`}
            onClick={() => edit('removing a row from', (table) => withoutRow(table, row.id))}
          />
        </>
      )}
    </>
  );
}

function Row(props: GridRowProps): ReactElement {
  const { row, number, isSpare, chance, problems, columns, edit } = props;
  // Only the row in use has all its buttons, which keeps a thousand of them light.
  const [isPointedAt, setPointedAt] = useState(false);
  const [hasFocus, setHasFocus] = useState(false);
  const save = (fields: Partial<TableRow>): boolean => saveRow(edit, row, fields);

  function saveRange(text: string): boolean {
    const span = readRange(text);
    return edit('changing a range of', (table) =>
      typeof span === 'string' ? span : withRange(table, row.id, span),
    );
  }

  return (
    <div
      role="row"
      data-row={row.id}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
      onFocus={() => setHasFocus(true)}
      onBlur={(event) => setHasFocus(event.currentTarget.contains(event.relatedTarget))}
      className={clsx(
        'flex scroll-my-12 flex-wrap items-start gap-x-1 border-b py-0.5',
        number > 50 && '[contain-intrinsic-size:auto_33px] [content-visibility:auto]',
        problems && 'bg-red/5',
        isSpare && 'print:hidden',
      )}
    >
      <div role="cell" className={COLUMN.range}>
        {isSpare ? (
          <p aria-hidden className="text-faint px-2 py-1.5">
            +
          </p>
        ) : (
          <Cell
            name="range"
            label={`Range of row ${number}`}
            value={rangeText(row)}
            check={rangeProblem}
            onSave={saveRange}
            className="text-amber font-semibold tabular-nums"
          />
        )}
      </div>
      <div role="cell" className={clsx(COLUMN.text, 'min-w-40!')}>
        <TableMention
          tableId={props.tableId}
          onPick={(text, id) => save({ text, tableIds: [...row.tableIds, id] })}
        >
          <Cell
            name="text"
            label={isSpare ? 'New row' : `Result of row ${number}`}
            placeholder={isSpare ? 'Type a result, or paste a list' : undefined}
            maxLength={LONGEST_TEXT}
            value={row.text}
            onSave={(text) => save({ text })}
          />
        </TableMention>
        <RowExtras row={row} columns={columns} />
        {problems && (
          <p className="text-red px-2 pb-1.5 text-[13px]">
            <TriangleAlert aria-hidden size={13} className="mr-1.5 mb-0.5 inline" />
            {problems}
          </p>
        )}
      </div>
      {columns === 'frequency' && (
        <div role="cell" className={clsx(COLUMN.frequency, 'py-1')}>
          {!isSpare && (
            <Fills
              label={`What row ${number} puts in a room`}
              puts={row.puts}
              onChange={(puts) => save({ puts })}
            />
          )}
        </div>
      )}
      {columns === 'monsters' && (
        <div role="cell" className={COLUMN.monsters}>
          {!isSpare && (
            <Cell
              name="gold"
              label={`Gold guarded on row ${number}`}
              placeholder="any"
              value={row.treasure}
              check={goldProblem}
              onSave={(treasure) => save({ treasure })}
            />
          )}
        </div>
      )}
      <div role="cell" className={clsx(COLUMN.chance, 'text-soft py-2 text-[13px] tabular-nums')}>
        {chance}
      </div>
      <div role="cell" className={clsx(COLUMN.tools, 'py-0.5')}>
        <RowTools {...props} isAtHand={isPointedAt || hasFocus} />
      </div>
    </div>
  );
}

/** Saving a table makes every row afresh, so rows are compared by what they hold. */
export const GridRow = memo(Row, (was, now) => was.edit === now.edit && isSame(was, now));
