import { useEffect, useEffectEvent } from 'react';

const TYPED_IN = 'input, textarea, [contenteditable]:not([contenteditable=false])';

/** Cheap, since it runs before any reader is loaded. It tells a stat block from a name or a number. */
export function mayBeStatBlock(text: string): boolean {
  return (
    text.length > 15 &&
    /\b(?:AC|HP|HD)\b|armou?r|hit.?(?:points|dice)/i.test(text) &&
    /\d/.test(text)
  );
}

/** Hears a paste that is meant for the page: one that is in no field and no dialog. */
export function usePagePaste(onPaste: (clipboard: DataTransfer) => void): void {
  const hear = useEffectEvent((event: ClipboardEvent) => {
    const { target, clipboardData, defaultPrevented } = event;
    const isInField = target instanceof Element && target.closest(TYPED_IN);
    if (!clipboardData || defaultPrevented || isInField) return;
    if (document.querySelector('[role=dialog]')) return;
    event.preventDefault();
    onPaste(clipboardData);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => hear(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);
}
