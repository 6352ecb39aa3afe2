import { rehearsalSchema, type Rehearsal } from '@/lib/engine/rehearsal/state';
import { passingFormat } from '@/lib/formats/stored-json';
import { notify } from '../notices';
import type { Shelf } from './rehearsal-host';

/** Each step is a whole table, and all of them are written out at every key. */
const STEPS_KEPT = 20;

const KEY_START = 'tablewright.rehearsal.';

const stored = passingFormat(rehearsalSchema);

function keyOf(campaignId: string, plannedId: string): string {
  return `${KEY_START}${campaignId}.${plannedId}`;
}

function withSteps(rehearsal: Rehearsal, count: number): Rehearsal {
  const newest = (steps: Rehearsal['done']): Rehearsal['done'] =>
    steps.slice(Math.max(steps.length - count, 0));
  return { ...rehearsal, done: newest(rehearsal.done), undone: newest(rehearsal.undone) };
}

/** Forgets whatever this tab was rehearsing. */
export function clearShelf(): void {
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(KEY_START));
    for (const key of keys) sessionStorage.removeItem(key);
  } catch {
    // With storage switched off, nothing was kept.
  }
}

/** The tab's own storage, which outlasts a reload and goes when the tab does. */
export function tabShelf(campaignId: string, plannedId: string): Shelf {
  const key = keyOf(campaignId, plannedId);
  let hasWarned = false;

  function write(rehearsal: Rehearsal): boolean {
    try {
      sessionStorage.setItem(key, stored.write(rehearsal));
      return true;
    } catch {
      return false;
    }
  }

  return {
    take() {
      try {
        const text = sessionStorage.getItem(key);
        return text === null ? null : stored.read(text);
      } catch {
        notify('The rehearsal could not be read back, so it starts again.');
        return null;
      }
    },
    put(rehearsal) {
      if (write(withSteps(rehearsal, STEPS_KEPT)) || write(withSteps(rehearsal, 0))) return;
      // A reload must not bring back an earlier moment as if it were the latest.
      clearShelf();
      if (!hasWarned) notify('This browser cannot keep the rehearsal, so a reload will end it.');
      hasWarned = true;
    },
  };
}
