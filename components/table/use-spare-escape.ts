import { useEffect } from 'react';
import { focus } from './focus';

const USES_ESCAPE =
  'textarea, select, [contenteditable="true"], input:not([type=checkbox], [type=radio]), [role=dialog], [role=menu]';

/** What is open, the latest last. */
const closers: (() => void)[] = [];

function closeLatest(event: KeyboardEvent): void {
  const { key, target, defaultPrevented } = event;
  if (key !== 'Escape' || defaultPrevented || focus.get().aim) return;
  if (target instanceof Element && (!target.isConnected || target.closest(USES_ESCAPE))) return;
  event.preventDefault();
  closers.at(-1)?.();
}

/**
 * Escape closes something that stands beside the page, the latest first. It goes to a field, a
 * menu or an aimed action before that, and to the tracker's selection after. Null is not open.
 */
export function useSpareEscape(close: (() => void) | null): void {
  useEffect(() => {
    if (!close) return;
    closers.push(close);
    document.addEventListener('keydown', closeLatest);
    return () => {
      closers.splice(closers.indexOf(close), 1);
      if (closers.length === 0) document.removeEventListener('keydown', closeLatest);
    };
  }, [close]);
}
