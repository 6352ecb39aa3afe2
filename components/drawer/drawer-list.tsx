'use client';

import { Trash2 } from 'lucide-react';
import { Fragment, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { RowAction } from '@/components/prep/editing/row';
import { historyAction } from '@/components/prep/history/show-history';
import { Folded } from '@/components/ui/folded';
import { focusDrawer } from './open-drawer';

interface ListProps<Item> {
  title: string;
  items: readonly Item[];
  /** The record that the drawer was opened for. */
  soughtId: string | undefined;
  children(item: Item): ReactNode;
}

function Sought({ children }: { children: ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => void frame.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div ref={frame} className="bg-amber/7 -my-2 -mr-7 -ml-2 rounded-md py-2 pr-7 pl-2">
      {children}
    </div>
  );
}

export function DrawerList<Item extends { id: string }>(props: ListProps<Item>): ReactElement {
  const { title, items, soughtId, children } = props;
  return (
    <ul aria-label={title} className="divide-y empty:hidden">
      {items.map((item) => {
        const Frame = item.id === soughtId ? Sought : Fragment;
        return (
          <li key={item.id} className="py-2.5 pr-7">
            <Frame>{children(item)}</Frame>
          </li>
        );
      })}
    </ul>
  );
}

/** A list that stays shut, unless it holds what the drawer was opened for. */
export function FoldedList<Item extends { id: string }>(props: ListProps<Item>): ReactNode {
  const { title, items, soughtId } = props;
  const [startsOpen] = useState(items.some(({ id }) => id === soughtId));
  if (items.length === 0) return null;
  return (
    <Folded title={title} gist={String(items.length)} startsOpen={startsOpen}>
      <DrawerList {...props} />
    </Folded>
  );
}

export function NothingYet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="my-3 rounded-[10px] border border-dashed px-4 py-6 text-center">
      <h2 className="font-title text-lg font-semibold">{title}</h2>
      <p className="text-soft mt-1">{children}</p>
    </div>
  );
}

/** What the menu of every line in the drawer ends with. */
export function lastActions(recordId: string, remove: () => void): RowAction[] {
  function run(): void {
    focusDrawer();
    remove();
  }
  return [historyAction(recordId), { label: 'Delete', icon: Trash2, danger: true, run }];
}

/**
 * The ids that were ticked before the list was opened. One ticked since stays in its place, so
 * that nothing moves under the pointer and a slip can be unticked.
 */
export function useTickedBefore(tickedIds: string[]): Set<string> {
  const [before] = useState(() => new Set(tickedIds));
  return new Set(tickedIds.filter((id) => before.has(id)));
}
