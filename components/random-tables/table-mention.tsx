'use client';

import clsx from 'clsx';
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { usePrepStore } from '@/lib/client/prep/use-prep-store';
import { findTables, mentionIn } from '@/lib/places/tables/find-tables';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { sizeOf } from './table-words';

const MOST_OFFERED = 5;

interface TableMentionProps {
  /** The row's own table, which is not offered: rolling it would be a loop. */
  tableId: string;
  /** Given the row's words without the mention. */
  onPick(text: string, pickedId: string): void;
  /** The cell. */
  children: ReactNode;
}

/** Typing `@` at the end of a result offers the tables, and the one picked is rolled with the row. */
export function TableMention({ tableId, onPick, children }: TableMentionProps): ReactElement {
  // Read as it is typed, so that a thousand rows do not each follow every table.
  const store = usePrepStore();
  const [open, setOpen] = useState<{ cell: HTMLElement; before: string; found: RandomTable[] }>();
  const [place, setPlace] = useState(0);

  function offerFor(cell: EventTarget): void {
    if (!(cell instanceof HTMLTextAreaElement)) return;
    const mention = mentionIn(cell.value);
    if (!mention) return setOpen(undefined);
    const tables = [...store.view.records.values()].filter((each) => each.kind === 'randomTable');
    const found = findTables(tables, mention.query)
      .filter(({ id }) => id !== tableId)
      .slice(0, MOST_OFFERED);
    setOpen(found.length > 0 ? { cell, before: mention.before, found } : undefined);
    setPlace(0);
  }

  function pick(table: RandomTable | undefined): void {
    if (!open || !table) return;
    // Leaving the cell saves its draft, which would otherwise bring the mention back.
    flushSync(() => open.cell.blur());
    onPick(open.before, table.id);
    open.cell.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!open || event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setPlace((place + step + open.found.length) % open.found.length);
    else if (event.key === 'Enter') pick(open.found[place]);
    else if (event.key === 'Escape') setOpen(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      onChange={({ target }) => offerFor(target)}
      onKeyDownCapture={onKeyDown}
      onBlur={() => setOpen(undefined)}
    >
      {children}
      {open && (
        <ul role="listbox" aria-label="Tables to roll" className="floating my-1 max-w-md p-1">
          {open.found.map((table, index) => (
            <li
              key={table.id}
              role="option"
              aria-selected={index === place}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => pick(table)}
              className={clsx(
                'flex cursor-pointer items-baseline gap-3 rounded-md px-2.5 py-1',
                index === place
                  ? 'bg-amber/10 shadow-[inset_3px_0_var(--amber)]'
                  : 'hover:bg-raised',
              )}
            >
              <b className="grow truncate">{table.name}</b>
              <span className="text-soft shrink-0 text-[13px]">{sizeOf(table)}</span>
            </li>
          ))}
        </ul>
      )}
      {open && (
        <p role="status" className="sr-only">
          Enter rolls {open.found[place]?.name} with this row.
        </p>
      )}
    </div>
  );
}
