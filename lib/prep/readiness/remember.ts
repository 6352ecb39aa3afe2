import { LRUCache } from 'lru-cache';

const MAX_KEPT_CHARACTERS = 2_000_000;

/** Works each text out once, so that an edit costs only the block that it changed. */
export function byText<Result extends object | string>(
  work: (text: string) => Result,
): (text: string) => Result {
  const known = new LRUCache<string, Result>({
    maxSize: MAX_KEPT_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 1,
    memoMethod: (text) => work(text),
  });
  return (text) => known.memo(text);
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
