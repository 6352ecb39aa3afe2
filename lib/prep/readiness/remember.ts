import { LRUCache } from 'lru-cache';

const MAX_KEPT_CHARACTERS = 2_000_000;

/**
 * Works each text out once, so that an edit costs only the block that it changed. Any further
 * arguments must follow from the text, as its parsed node does.
 */
export function byText<Result extends object | string, Rest extends unknown[] = []>(
  work: (text: string, ...rest: Rest) => Result,
): (text: string, ...rest: Rest) => Result {
  const known = new LRUCache<string, Result>({
    maxSize: MAX_KEPT_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 1,
  });
  return (text, ...rest) => {
    const result = known.get(text) ?? work(text, ...rest);
    known.set(text, result);
    return result;
  };
}

/** A record or a parsed node is never altered, so what follows from it alone is worked out once. */
export function byIdentity<Thing extends object, Result>(
  work: (thing: Thing) => Result,
): (thing: Thing) => Result {
  const known = new WeakMap<Thing, Result>();
  return (thing) => {
    if (!known.has(thing)) known.set(thing, work(thing));
    return known.get(thing) as Result;
  };
}
