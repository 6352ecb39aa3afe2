'use client';

import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, type ReactNode, type RefObject } from 'react';
import { whoIsUp } from '@/components/table/targets';
import { Store, useStore } from '@/lib/client/store';
import { useTable } from '@/lib/client/use-table';
import { slotName } from '@/lib/engine/fight/slot-name';
import { activeSlot, type Fight } from '@/lib/engine/state/fight';
import { keepFocus } from './order-member';

type List = RefObject<HTMLElement | null>;

const UP = '[aria-current]';
/** What the GM is most likely looking for comes first. */
const WANTED = ['[data-cursor]', '[aria-pressed=true]', UP];

const outOfSight = new Store<{ row: Element; isAbove: boolean } | null>(null);

/** Neither a prompt that takes room from the list nor a move may push the GM's row out of view. */
export function useKeptInView(list: List, arrangement: string, cursorId: string | null): void {
  useEffect(() => {
    const box = list.current?.parentElement;
    if (!box) return;
    // An observer also reports once as it starts, after layout and before paint.
    const observer = new ResizeObserver(() => {
      const row = WANTED.map((selector) => box.querySelector(selector)).find(Boolean);
      row?.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [list, arrangement, cursorId]);
}

/** Notes when whoever is up is scrolled out of sight, and past which edge. */
export function useWatchOnTurn(list: List, arrangement: string): void {
  useEffect(() => {
    const root = list.current?.parentElement;
    const row = root?.querySelector(UP);
    if (!row) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const entry = entries.at(-1);
        if (!entry?.rootBounds || entry.intersectionRatio >= 0.5) return outOfSight.set(null);
        outOfSight.set({ row, isAbove: entry.boundingClientRect.top < entry.rootBounds.top });
      },
      { root, threshold: 0.5 },
    );
    observer.observe(row);
    return () => {
      observer.disconnect();
      outOfSight.set(null);
    };
  }, [list, arrangement]);
}

/** Names whoever is up, in place of its children, while their row is out of sight. */
export function UpPointer({ fight, children }: { fight: Fight; children: ReactNode }): ReactNode {
  const table = useTable();
  const hidden = useStore(outOfSight);
  const slot = activeSlot(fight);
  if (!hidden || !slot) return children;
  const Arrow = hidden.isAbove ? ArrowUp : ArrowDown;
  return (
    <button
      type="button"
      title="Scroll to whoever is up"
      onMouseDown={keepFocus}
      onClick={() => hidden.row.scrollIntoView({ block: 'nearest' })}
      className="bg-amber/12 text-amber flex h-7 max-w-full items-center gap-1.5 rounded-md px-2 -outline-offset-2"
    >
      <Arrow aria-hidden size={15} className="shrink-0" />
      <span className="truncate">
        <b>{slot.name ? whoIsUp(table)?.name : slotName(table, fight, slot)}</b> is up
      </span>
    </button>
  );
}
