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
