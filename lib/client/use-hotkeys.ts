import { useEffectEvent, useLayoutEffect } from 'react';

/** Keys as `event.key` names them, with "mod+" for Ctrl or Command: "n", "J", "mod+shift+z". */
export type Hotkeys = Record<string, ((event: KeyboardEvent) => void) | undefined>;

const TYPING =
  'textarea, select, [contenteditable="true"], input:not([type=checkbox], [type=radio])';
const LAYERS = '[role=dialog], [role=menu]';

function keyName(event: KeyboardEvent): string {
  if (event.altKey) return `alt+${event.key}`;
  if (!event.ctrlKey && !event.metaKey) return event.key;
  return `mod+${event.shiftKey ? 'shift+' : ''}${event.key.toLowerCase()}`;
}

export function isTypingIn(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TYPING);
}

/** In a dialog or a menu. */
export function isInLayer(target: Element | null): boolean {
  return Boolean(target?.closest(LAYERS));
}

function belongsToTarget(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (isInLayer(target)) return true;
  // A field for a roll takes digits, and has no use for the keys that carry play on.
  if (target.matches('[data-passes-hotkeys]') && /^(mod\+(shift\+)?z|[a-zA-Z.?])$/.test(key))
    return false;
  if (isTypingIn(target)) return key !== 'mod+k';
  return (key === 'Enter' || key === ' ') && target.matches('button, a, summary, input');
}

/**
 * Keys for the whole page. They stay silent in a field, a dialog or a menu. Those that come `first`
 * belong to a mode, and stand in for any others of the same name.
 */
export function useHotkeys(hotkeys: Hotkeys, { first = false } = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = keyName(event);
    const handle = Object.hasOwn(hotkeys, key) ? hotkeys[key] : undefined;
    if (!handle || event.defaultPrevented || belongsToTarget(key, event.target)) return;
    event.preventDefault();
    if (event.target instanceof HTMLInputElement) event.target.blur();
    handle(event);
  });

  // Before paint, so that a key pressed the moment that a page appears is not lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener, first);
    return () => window.removeEventListener('keydown', listener, first);
  }, [first]);
}
