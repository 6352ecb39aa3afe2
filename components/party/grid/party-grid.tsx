'use client';

import clsx from 'clsx';
import {
  useEffect,
  useRef,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Input, Problem } from '@/components/ui/field';
import { typedNumber } from '@/components/ui/typed-number';
import { notify } from '@/lib/client/notices';
import { usualCoin } from '@/lib/engine/ledger/coins';
import { listOf } from '@/lib/engine/words';
import { columnsOf, isBlank, usualCells, type Column } from './hero-row';
import { isProse, isSeveralCells, withPasted } from './pasted-cells';
import type { PartyGridState } from './use-party-grid';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function widthOf({ key, isNumber }: Column): string {
  if (key === 'xp' || key === 'coin') return 'w-22';
  return isNumber ? 'w-18' : 'min-w-24';
}

interface PartyGridProps {
  state: PartyGridState;
  buttons: ReactNode;
  onAdded(): void;
}

/** A whole party, typed as into a spreadsheet, or pasted from one. */
export function PartyGrid({ state, buttons, onAdded }: PartyGridProps): ReactElement {
  const { grid, rows, faults } = state;
  const form = useRef<HTMLFormElement>(null);
  const columns = columnsOf(grid);
  const noCoin = `0 ${usualCoin(grid.rules.coins).code}`;

  function focusOn(row: number, key = 'name'): void {
    form.current?.querySelector<HTMLElement>(`[name="${key}-${row}"]`)?.focus();
  }
  useEffect(() => {
    const [first] = faults;
    if (first?.row !== undefined) focusOn(first.row, first.keys?.[0]);
  }, [faults]);

  /** Enter ends a row, and on an empty one it ends the grid. */
  function onKeyDown(event: KeyboardEvent, at: number, key: string): void {
    const step = STEPS[event.key];
    const endsRow = event.key === 'Enter' && !isBlank(rows[at] ?? {});
    if (!step && !endsRow) return;
    event.preventDefault();
    if (step) focusOn(at + step, key);
    else focusOn(at + 1);
  }

  function onPaste(event: ClipboardEvent, at: number, across: number): void {
    const text = event.clipboardData.getData('text/plain');
    if (!isSeveralCells(text)) return;
    event.preventDefault();
    if (isProse(text))
      return void notify(
        'That reads as prose, so it was not pasted. The grid takes one hero to a line.',
      );
    const { rows: pasted, leftOut } = withPasted(rows, columns, { down: at, across }, text);
    state.setRows(pasted);
    if (leftOut.length > 0) notify(`The grid has no column for ${listOf(leftOut)}.`);
  }

  function placeholdersOf(at: number): Record<string, string | number | undefined> {
    const row = rows[at] ?? {};
    if (isBlank(row) && at > 0) return {};
    const calling = grid.sheet.exampleCalling;
    return { ...usualCells(grid, row), player: 'Optional', calling, coin: noCoin };
  }

  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        void state.addAll().then((isDone) => isDone && onAdded());
      }}
      className="grid grid-cols-1 gap-3"
    >
      <div className="@container -m-1">
        <table className="w-full border-separate border-spacing-1">
          <thead className="label @max-3xl:hidden">
            <tr>
              {columns.map((column) => (
                <th
                  key={column.key}
                  className={clsx(
                    'align-bottom font-semibold',
                    widthOf(column),
                    !column.isNumber && 'pl-2.5 text-left',
                  )}
                >
                  {column.label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => {
              const placeholders = placeholdersOf(at);
              return (
                <tr key={at} className="flex-wrap gap-1.5 border-b py-2 @max-3xl:flex">
                  {columns.map(({ key, label, isNumber }, across) => (
                    <td key={key} className={clsx('grow', across < 3 ? 'basis-[30%]' : 'basis-16')}>
                      <span aria-hidden className="label whitespace-nowrap @3xl:hidden">
                        {label}
                      </span>
                      <Input
                        name={`${key}-${at}`}
                        aria-label={`${label}, row ${at + 1}`}
                        aria-invalid={
                          faults.some((fault) => fault.row === at && fault.keys?.includes(key)) ||
                          (isNumber && Number.isNaN(typedNumber(row[key] ?? '')))
                        }
                        autoFocus={at + across === 0}
                        inputMode={isNumber ? 'numeric' : undefined}
                        readOnly={state.isSending}
                        maxLength={200}
                        placeholder={String(placeholders[key] ?? '')}
                        value={row[key] ?? ''}
                        onChange={({ target }) =>
                          state.setRows(rows.with(at, { ...row, [key]: target.value }))
                        }
                        onKeyDown={(event) => onKeyDown(event, at, key)}
                        onPaste={(event) => onPaste(event, at, across)}
                        className={clsx(
                          'w-full min-w-12!',
                          isNumber && 'px-1! text-center tabular-nums',
                        )}
                      />
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <p className="text-faint text-xs">
          A blank takes the figure shown in it. Enter starts the next row. Paste cells from a
          spreadsheet, or lines with commas.
        </p>
        <label className="flex items-center gap-2.5">
          <span className="label">Shared purse</span>
          <Input
            placeholder={noCoin}
            value={state.purse}
            readOnly={state.isSending}
            onChange={({ target }) => state.setPurse(target.value)}
            className="w-22"
          />
        </label>
      </div>
      {grid.sheet.Doubts && <grid.sheet.Doubts rows={rows} />}
      <Problem>
        {faults.length > 0 &&
          faults.map(({ message }, index) => (
            <span key={index} className="block">
              {message}
            </span>
          ))}
      </Problem>
      <div className="flex flex-wrap items-center justify-end gap-2">{buttons}</div>
    </form>
  );
}
