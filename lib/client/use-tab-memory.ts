import { useMemo, useSyncExternalStore } from 'react';
import * as z from 'zod';
import { Store } from './store';

const listSchema = z.array(z.string());

/** A browser may refuse storage, and the lists then last until the page is reloaded. */
const lists = new Store(new Map<string, string>());

function read(key: string): string | null {
  try {
    return lists.get().get(key) ?? sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, list: string[]): void {
  const text = JSON.stringify(list);
  lists.set(new Map(lists.get()).set(key, text));
  try {
    sessionStorage.setItem(key, text);
  } catch {
    // It is still held in `lists`.
  }
}

/** A list that lasts for as long as the tab does. Undefined until it has been set. */
export function useTabMemory(key: string): [string[] | undefined, (list: string[]) => void] {
  const text = useSyncExternalStore(
    lists.subscribe,
    () => read(key),
    () => null,
  );
  const list = useMemo(() => listSchema.safeParse(JSON.parse(text ?? 'null')).data, [text]);
  return [list, (next) => write(key, next)];
}
