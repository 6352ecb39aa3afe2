const SLOT = Symbol.for('tablewright.shared');

/**
 * The process's one value of this name. The launcher and each of Next's bundles load their own
 * copy of a module, so a module-level variable would exist several times over.
 */
export function shared<T>(name: string, make: () => T): T {
  const host = globalThis as { [SLOT]?: Map<string, unknown> };
  const values = (host[SLOT] ??= new Map<string, unknown>());
  if (!values.has(name)) values.set(name, make());
  return values.get(name) as T;
}

function caches(): Map<string, unknown> {
  return shared('caches', () => new Map<string, unknown>());
}

/** Likewise, for a value that only saves reading the database again. */
export function sharedCache<T>(name: string, make: () => T): T {
  if (!caches().has(name)) caches().set(name, make());
  return caches().get(name) as T;
}

/** A cache trusts revisions never to repeat, and they do once the data has been replaced. */
export function forgetCaches(): void {
  caches().clear();
}
