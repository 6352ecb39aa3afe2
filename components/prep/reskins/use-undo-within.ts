import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { useUndo } from '@/lib/client/use-undo';

/** A field with words that are not yet saved, where Ctrl+Z and Escape are its own. */
export function isTypingIn(target: EventTarget | null): boolean {
  return target instanceof HTMLTextAreaElement && !target.dataset.saved;
}

/** The page's keys are silent in a field or a dialog, and focus stays there after a save. */
export function useUndoWithin(): RefObject<HTMLDivElement | null> {
  const editor = useRef<HTMLDivElement>(null);
  const { press } = useUndo();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    const reach = editor.current?.closest('[role=dialog]') ?? editor.current;
    const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z';
    const isWithin = target instanceof Node && reach?.contains(target);
    if (!isUndo || !isWithin || isTypingIn(target)) return;
    event.preventDefault();
    press(event.shiftKey ? 'redo' : 'undo');
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
  return editor;
}
