import type { MouseEvent } from 'react';

/** Whether a click on a line means "edit this", and was not for a control or to select words. */
export function isOnPlainText({ target, currentTarget }: MouseEvent<HTMLElement>): boolean {
  // React also delivers clicks from the menus and cards that the line has opened elsewhere.
  if (!(target instanceof Element) || !currentTarget.contains(target)) return false;
  return !target.closest('a, button, [tabindex="0"]') && !window.getSelection()?.toString();
}
