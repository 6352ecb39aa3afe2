const BEYOND_ASCII = /[^ -~]/;

/** Lower case with no accents, so that "eowyn" finds "Éowyn". */
export function folded(text: string): string {
  // Each key that is pressed may rank thousands of rooms, and most have nothing to take off.
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

function closeness(name: string, query: string, parts: string[]): number {
  if (name === query) return 3;
  if (name.startsWith(query)) return 2;
  if (!parts.every((part) => name.includes(part))) return 0;
  const words = name.split(/[\s-]+/);
  const isMatch = parts.every((part) => words.some((word) => word.startsWith(part)));
  return isMatch ? 1 : 0;
}

/** Those with a word starting as each word typed does, the closest first. */
export function rankByName<Thing extends { name: string }>(
  things: readonly Thing[],
  query: string,
): Thing[] {
  const typed = folded(query.trim());
  const parts = typed.split(/[\s-]+/);
  return things
    .map((thing) => ({ thing, score: closeness(folded(thing.name), typed, parts) }))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score)
    .map(({ thing }) => thing);
}
