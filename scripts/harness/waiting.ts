import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 25;

/** Waits for something to hold, and says whether it came to. */
export async function comesTrue(
  holds: () => boolean | Promise<boolean>,
  patienceMs = 30_000,
): Promise<boolean> {
  const deadline = performance.now() + patienceMs;
  while (!(await holds())) {
    if (performance.now() > deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}

/** Likewise, for what a run cannot go on without. */
export async function waitUntil(what: string, holds: () => boolean): Promise<void> {
  if (!(await comesTrue(holds, 120_000))) throw new Error(`Waited in vain until ${what}.`);
}
