/** If the rehearsal never opens, the GM must get the keyboard back. */
const LONGEST_HOLD_MS = 10_000;

let timer: ReturnType<typeof setTimeout> | undefined;

function swallow(event: KeyboardEvent): void {
  event.stopImmediatePropagation();
  // These would press whichever button has the focus.
  if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
}

export function releaseKeys(): void {
  clearTimeout(timer);
  window.removeEventListener('keydown', swallow, { capture: true });
}

/** The real table stays up while a rehearsal loads, and must not take the keys typed ahead. */
export function holdKeys(): void {
  releaseKeys();
  window.addEventListener('keydown', swallow, { capture: true });
  timer = setTimeout(releaseKeys, LONGEST_HOLD_MS);
}
