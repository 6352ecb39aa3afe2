import { useEffect, useEffectEvent, useRef, type FocusEvent } from 'react';

/**
 * Calls `onLeave` when the GM leaves an editor in any way: focus moves on, the editor is taken off
 * the page, or the tab is hidden or closed. It returns the editor's blur handler.
 */
export function useLeaving(onLeave: () => void, hasChanges: boolean): (event: FocusEvent) => void {
  const pointer = useRef({ isDown: false, hasLeft: false });
  const leave = useEffectEvent(onLeave);
  const rescue = useEffectEvent(() => hasChanges && onLeave());

  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    const press = (): void => void (pointer.current.isDown = true);
    // Closing moves the page, so it waits until the click has landed where it was aimed.
    const release = (): void => {
      if (pointer.current.hasLeft) setTimeout(() => stop.signal.aborted || leave());
      pointer.current = { isDown: false, hasLeft: false };
    };
    document.addEventListener('mousedown', press, options);
    document.addEventListener('mouseup', release, options);
    document.addEventListener('visibilitychange', () => document.hidden && rescue(), options);
    window.addEventListener('pagehide', () => rescue(), options);
    return () => {
      stop.abort();
      rescue();
    };
  }, []);

  return ({ currentTarget, relatedTarget }) => {
    // A look at another window, to copy something from it, is not leaving.
    if (currentTarget.contains(relatedTarget) || !document.hasFocus()) return;
    if (pointer.current.isDown) pointer.current.hasLeft = true;
    else onLeave();
  };
}
