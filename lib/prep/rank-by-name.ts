/** Lower case with no accents, so that "eowyn" finds "Éowyn". */
export function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
}

function closeness(name: string, query: string): number {
  if (name === query) return 3;
  if (name.startsWith(query)) return 2;
  const words = name.split(/[\s-]+/);
  const isMatch = query
    .split(/[\s-]+/)
    .every((part) => words.some((word) => word.startsWith(part)));
  return isMatch ? 1 : 0;
}

/** Those with a word starting as each word typed does, the closest first. */
export function rankByName<Thing extends { name: string }>(
  things: readonly Thing[],
  query: string,
): Thing[] {
  const typed = folded(query.trim());
  return things
    .map((thing) => ({ thing, score: closeness(folded(thing.name), typed) }))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score)
    .map(({ thing }) => thing);
}
