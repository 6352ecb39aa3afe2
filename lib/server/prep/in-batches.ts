/** A query can be given only so many values. */
const BATCH = 500;

export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (batch: Item[]) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += BATCH) {
    results.push(await work(items.slice(start, start + BATCH)));
  }
  return results;
}
