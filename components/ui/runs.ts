/** Splits a list into runs of neighbours of one kind. Whatever has no kind stands alone. */
export function runsOf<Item>(
  items: readonly Item[],
  kindOf: (item: Item) => string | null,
): Item[][] {
  const runs: Item[][] = [];
  let lastKind: string | null = null;
  for (const item of items) {
    const kind = kindOf(item);
    if (kind !== null && kind === lastKind) runs.at(-1)?.push(item);
    else runs.push([item]);
    lastKind = kind;
  }
  return runs;
}
