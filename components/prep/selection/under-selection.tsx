'use client';

import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

const GAP = 8;
/** The foot of the window belongs to the command bar. */
const FOOT = 56;

interface UnderSelectionProps {
  range: Range;
  label: string;
  children: ReactNode;
}

/** Follows selected words as the page scrolls. A popover would take Esc and the focus from the editor. */
export function UnderSelection({ range, label, children }: UnderSelectionProps): ReactElement {
  const bar = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    function follow(): void {
      if (!bar.current) return;
      const { style, offsetWidth, offsetHeight } = bar.current;
      const { top, bottom, left, width } = range.getBoundingClientRect();
      const fitsBelow = bottom + GAP + offsetHeight <= window.innerHeight - FOOT;
      const centred = left + (width - offsetWidth) / 2;
      style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - offsetHeight)}px`;
      style.left = `${Math.max(GAP, Math.min(centred, window.innerWidth - offsetWidth - GAP))}px`;
    }
    follow();
    const listening = new AbortController();
    window.addEventListener('scroll', follow, { capture: true, signal: listening.signal });
    window.addEventListener('resize', follow, listening);
    return () => listening.abort();
  }, [range]);

  return createPortal(
    <div
      ref={bar}
      role="group"
      aria-label={label}
      // A press here must leave the words selected.
      onMouseDown={(event) => event.preventDefault()}
      className="bg-raised fixed z-40 flex w-max max-w-[calc(100vw-1rem)] flex-wrap rounded-[10px] border p-1 shadow-lg print:hidden"
    >
      {children}
    </div>,
    document.body,
  );
}
