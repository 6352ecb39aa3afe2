import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import type { RosterDesk } from './roster-desk';

function searchIn(root: HTMLElement | null): HTMLInputElement | null {
  return root?.querySelector('[role=search] input') ?? null;
}

function linesIn(root: HTMLElement | null): HTMLElement[] {
  return [...(root?.querySelectorAll<HTMLElement>('[data-line]') ?? [])];
}

/** The keys that work all over the builder, and the focus that they need. Gives its root's ref. */
export function useBuilderKeys(desk: RosterDesk): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const lineAt = useRef(-1);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    const search = searchIn(root.current);
    const lines = linesIn(root.current);
    const at = lineAt.current;
    if (isCommand && (key === 'y' || (key === 'z' && event.shiftKey))) desk.redo?.run();
    else if (isCommand && key === 'z') desk.undo?.run();
    else if (key === 'arrowdown' && at >= 0) lines[at + 1]?.focus();
    else if (key === 'arrowup' && at >= 0) lines[at - 1]?.focus();
    else if (key === '/' && event.target === search) lines[0]?.focus();
    else if (key === '/') {
      search?.focus();
      search?.select();
    } else return;
    event.preventDefault();
  });

  useEffect(() => {
    // A click on the title leaves the focus on the dialog itself, outside the root.
    const dialog = root.current?.closest<HTMLElement>('[role=dialog]');
    const stop = new AbortController();
    function notePlace({ target }: FocusEvent): void {
      const row = target instanceof Element ? target.closest('li') : null;
      lineAt.current = linesIn(root.current).findIndex((line) => row?.contains(line));
    }
    dialog?.addEventListener('focusin', notePlace, { signal: stop.signal });
    dialog?.addEventListener('keydown', (event) => onKey(event), { signal: stop.signal });
    searchIn(root.current)?.focus();
    return () => stop.abort();
  }, []);

  // A line or a button that goes takes the focus with it, and the next key would be lost.
  useLayoutEffect(() => {
    const lines = lineAt.current < 0 ? [] : linesIn(root.current);
    const focused = document.activeElement;
    if (focused === document.body) {
      (lines[lineAt.current] ?? lines.at(-1) ?? searchIn(root.current))?.focus();
    } else {
      // Undo may have put a line back above the one in focus.
      lineAt.current = lines.findIndex((line) => focused?.closest('li')?.contains(line));
    }
  });

  return root;
}
