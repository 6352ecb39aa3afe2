import type { KeyboardEvent } from 'react';

const EDITORS = 'input, textarea, select, [role=dialog], [data-in-place]';

/**
 * An editor that closes on Enter may leave focus on the page, where a second Enter would take the
 * party into the room. It goes instead to the button that adds a feature.
 */
export function catchFocus({ key, target, currentTarget: entry }: KeyboardEvent): void {
  if (key !== 'Enter' || !(target instanceof Element) || !target.closest(EDITORS)) return;
  function land(): void {
    if (document.activeElement !== document.body) return;
    entry.querySelector<HTMLElement>('[data-catches-focus]')?.focus({ preventScroll: true });
  }
  // A dialog takes one tick to give focus back to what opened it, which is the better place.
  if (target.closest('[role=dialog]')) setTimeout(() => setTimeout(land));
  else setTimeout(land);
}
