import { useEffect, useEffectEvent } from 'react';

/** The open forms, with the topmost last. */
const forms: symbol[] = [];

/** The browser's Back button leaves a form as Escape does, and not the page under it. */
export function useBackAsEscape(leave: () => void): void {
  const onBack = useEffectEvent(leave);

  useEffect(() => {
    const form = Symbol();
    forms.push(form);
    const stop = new AbortController();
    const { signal } = stop;

    function hold(event: NavigateEvent): void {
      if (event.navigationType !== 'traverse' || !event.cancelable) return;
      if (forms.at(-1) !== form) return;
      event.preventDefault();
      onBack();
    }

    if ('navigation' in window) window.navigation.addEventListener('navigate', hold, { signal });
    // An older browser cannot be held, and none can twice running. What is whole is still saved.
    window.addEventListener('popstate', () => onBack(), { signal });
    return () => {
      stop.abort();
      forms.splice(forms.indexOf(form), 1);
    };
  }, []);
}
