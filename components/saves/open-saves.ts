import { notify } from '@/lib/client/notices';
import { Store } from '@/lib/client/store';
import type { SaveOutcome } from '@/lib/client/use-saves';

export const savesShown = new Store(false);

/** Opens the Saves dialog over whatever page of the campaign is showing. */
export function openSaves(): void {
  savesShown.set(true);
}

export function closeSaves(): void {
  savesShown.set(false);
}

/** For a save or a load made with the dialog shut, which would otherwise pass unseen. */
export function tellOutcome({ ok, message }: SaveOutcome): void {
  notify(message, ok ? 'done' : 'problem');
}
