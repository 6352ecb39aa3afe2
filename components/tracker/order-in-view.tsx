'use client';

import clsx from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useEffect, useState, type ReactElement, type RefObject } from 'react';
import { keepFocus } from './order-member';

type List = RefObject<HTMLElement | null>;
type Edge = 'top' | 'bottom';

const UP = '[aria-current]';
/** What the GM is most likely looking for comes first. */
const WANTED = ['[data-cursor]', '[aria-pressed=true]', UP];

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

/** The edge of the list beyond which whoever is up has been scrolled, if they have. */
export function useEdgePassed(list: List, arrangement: string): Edge | null {
  const [edge, setEdge] = useState<Edge | null>(null);
  useEffect(() => {
    const root = list.current?.parentElement;
    const row = root?.querySelector(UP);
    if (!row) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const entry = entries.at(-1);
        if (!entry?.rootBounds || entry.intersectionRatio >= 0.5) return setEdge(null);
        setEdge(entry.boundingClientRect.top < entry.rootBounds.top ? 'top' : 'bottom');
      },
      { root, threshold: 0.5 },
    );
    observer.observe(row);
    return () => observer.disconnect();
  }, [list, arrangement]);
  return edge;
}

/** Stands in for whoever is up while their row is out of sight. It takes no room from the list. */
export function UpPin({
  list,
  edge,
  name,
}: {
  list: List;
  edge: Edge;
  name: string;
}): ReactElement {
  const Arrow = edge === 'top' ? ArrowUp : ArrowDown;
  return (
    <div className={clsx('sticky z-10 h-0', edge === 'top' ? 'top-0' : 'bottom-0')}>
      <button
        type="button"
        title="Scroll to whoever is up"
        onMouseDown={keepFocus}
        onClick={() => list.current?.querySelector(UP)?.scrollIntoView({ block: 'nearest' })}
        className={clsx(
          'bg-raised text-amber border-amber/50 absolute inset-x-0 flex h-7 items-center gap-2 border-y px-3.5 text-[15px] shadow-[inset_3px_0_var(--amber)] -outline-offset-2',
          edge === 'top' ? 'top-0' : 'bottom-0',
        )}
      >
        <Arrow aria-hidden size={15} className="mr-3.5 shrink-0" />
        <span className="truncate">
          <b>{name}</b> is up
        </span>
      </button>
    </div>
  );
}
