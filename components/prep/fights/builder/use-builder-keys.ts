import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type RefObject } from 'react';
import type { RosterDesk } from './roster-desk';

const SEARCH = '[role=search] input';
const LINE = '[data-line]';

interface BuilderKeys {
  ref: RefObject<HTMLDivElement | null>;
  onKeyDown(event: KeyboardEvent): void;
}

/** The keys that work all over the builder, and the focus that they depend on. */
export function useBuilderKeys(desk: RosterDesk): BuilderKeys {
  const ref = useRef<HTMLDivElement>(null);
  const lineAt = useRef(-1);
  const search = (): HTMLInputElement | null | undefined => ref.current?.querySelector(SEARCH);
  const lines = (): HTMLElement[] => [...(ref.current?.querySelectorAll<HTMLElement>(LINE) ?? [])];

  useEffect(() => {
    const root = ref.current;
    function notePlace({ target }: FocusEvent): void {
      const row = target instanceof Element ? target.closest('li') : null;
      lineAt.current = lines().findIndex((line) => row?.contains(line));
    }
    root?.addEventListener('focusin', notePlace);
    search()?.focus();
    return () => root?.removeEventListener('focusin', notePlace);
  }, []);

  // A line or a button that goes takes the focus with it, and the next key would be lost.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const left = lineAt.current < 0 ? [] : lines();
    (left[lineAt.current] ?? left.at(-1) ?? search())?.focus();
  });

  function onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand && (key === 'y' || (key === 'z' && event.shiftKey))) desk.redo?.run();
    else if (isCommand && key === 'z') desk.undo?.run();
    else if (key === '/' && event.target === search()) lines()[0]?.focus();
    else if (key === '/') {
      search()?.focus();
      search()?.select();
    } else return;
    event.preventDefault();
  }

  return { ref, onKeyDown };
}
