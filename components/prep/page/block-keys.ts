import { useState } from 'react';

interface Keyed {
  texts: string[];
  keys: number[];
}

/** A block keeps its key when it moves, and an edited one takes the key of the text it replaced. */
function matchKeys(old: Keyed, texts: string[]): number[] {
  const free = new Map<string, number[]>();
  old.texts.forEach((text, index) => free.set(text, [...(free.get(text) ?? []), old.keys[index]!]));
  const matched = texts.map((text) => free.get(text)?.shift());
  const spare = [...free.values()].flat();
  let highest = old.keys.reduce((a, b) => Math.max(a, b), 0);
  return matched.map((key) => key ?? spare.shift() ?? (highest += 1));
}

/** Keys for blocks that have no ids, so that focus and open editors stay with their text. */
export function useBlockKeys(texts: string[]): number[] {
  const [known, setKnown] = useState<Keyed>({ texts, keys: texts.map((_, index) => index) });
  if (
    texts.length === known.texts.length &&
    texts.every((text, index) => text === known.texts[index])
  ) {
    return known.keys;
  }
  const keys = matchKeys(known, texts);
  setKnown({ texts, keys });
  return keys;
}
