import { useSyncExternalStore } from 'react';
import { Store } from '@/lib/client/store';

const KEY = 'tablewright.atlas-spoilers';

/** A browser may refuse storage, and the choice then lasts until the page is reloaded. */
const unstored = new Store(false);

function read(): boolean {
  try {
    return localStorage.getItem(KEY) === 'shown' || unstored.get();
  } catch {
    return unstored.get();
  }
}

function write(isShown: boolean): void {
  try {
    if (isShown) localStorage.setItem(KEY, 'shown');
    else localStorage.removeItem(KEY);
    unstored.set(false);
  } catch {
    unstored.set(isShown);
  }
}

/** Putting the warning back covers the books in every tab. */
function subscribe(onChange: () => void): () => void {
  const unsubscribe = unstored.subscribe(onChange);
  window.addEventListener('storage', onChange);
  return () => {
    unsubscribe();
    window.removeEventListener('storage', onChange);
  };
}

/** Whether this browser has been taken past the spoiler warning. */
export function useSpoilers(): [boolean, (isShown: boolean) => void] {
  return [useSyncExternalStore(subscribe, read, () => false), write];
}
