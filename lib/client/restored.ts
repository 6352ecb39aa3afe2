// What a tab does about a restore. All that it holds is of the data that has gone, so it reloads.
import { RESTORE_HEADER } from '@/lib/formats/backups';

/** The id of the element that says which restore the page was rendered after. */
export const RESTORE_MARK = 'last-restore';

const RELOADED_KEY = 'tablewright.reloaded-for-restore';

let known: string | undefined;
let isReloading = false;

/** Read once, since the layout may be rendered again around what the tab still holds. */
export function knownRestore(): string | undefined {
  if (typeof document === 'undefined') return undefined;
  return (known ??= document.getElementById(RESTORE_MARK)?.dataset.id);
}

export function restoreHeaders(): Record<string, string> {
  const id = knownRestore();
  return id ? { [RESTORE_HEADER]: id } : {};
}

/** Only once, so that a GM who stays to copy a half-filled form is not asked again and again. */
export function reloadForRestore(): void {
  if (isReloading) return;
  isReloading = true;
  try {
    sessionStorage.setItem(RELOADED_KEY, 'yes');
  } catch {
    // The page then reloads without saying why.
  }
  window.location.reload();
}

export function wasReloadedForRestore(): boolean {
  try {
    return sessionStorage.getItem(RELOADED_KEY) !== null;
  } catch {
    return false;
  }
}

export function forgetReload(): void {
  if (wasReloadedForRestore()) sessionStorage.removeItem(RELOADED_KEY);
}
