import { useSyncExternalStore } from 'react';
import type * as z from 'zod';

/** A choice that belongs to this browser. With storage switched off, it lasts until a reload. */
export class Preference<Value> {
  private readonly listeners = new Set<() => void>();
  private known?: { text: string | null; value: Value };

  constructor(
    private readonly key: string,
    private readonly schema: z.ZodType<Value>,
    readonly usual: Value,
  ) {}

  readonly get = (): Value => {
    const text = this.stored();
    if (this.known?.text !== text) this.known = { text, value: this.parse(text) };
    return this.known.value;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    window.addEventListener('storage', listener);
    return () => {
      this.listeners.delete(listener);
      window.removeEventListener('storage', listener);
    };
  };

  change(part: Partial<Value>): void {
    const value = { ...this.get(), ...part };
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // It is still held in `known`.
    }
    this.known = { text: this.stored(), value };
    for (const listener of this.listeners) listener();
  }

  private stored(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  private parse(text: string | null): Value {
    try {
      return this.schema.parse(JSON.parse(text ?? ''));
    } catch {
      return this.usual;
    }
  }
}

export function usePreference<Value>(preference: Preference<Value>): Value {
  return useSyncExternalStore(preference.subscribe, preference.get, () => preference.usual);
}
