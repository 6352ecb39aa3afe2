import { useSyncExternalStore } from 'react';

/** A value that lives outside React, for code that must read its very latest state. */
export class Store<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}

/** Draws again only when that part changes. `pick` must build nothing new. */
export function useStorePart<Value, Part>(store: Store<Value>, pick: (value: Value) => Part): Part {
  const read = (): Part => pick(store.get());
  return useSyncExternalStore(store.subscribe, read, read);
}
