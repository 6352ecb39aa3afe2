import { useRef, type KeyboardEvent, type MouseEvent } from 'react';

interface PressHandlers {
  onClick(event: MouseEvent): void;
  onMouseDown(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** For a button that acts with no confirming: a double click or a held key does it only once. */
export function useOnePress(act: () => unknown): PressHandlers {
  const isBusy = useRef(false);
  return {
    async onClick(event) {
      if (event.detail > 1 || isBusy.current) return;
      isBusy.current = true;
      try {
        await act();
      } finally {
        isBusy.current = false;
      }
    },
    onMouseDown(event) {
      // The second click may land on a button that the first put there, which Enter would then press.
      if (event.detail > 1) event.preventDefault();
    },
    onKeyDown(event) {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
}
