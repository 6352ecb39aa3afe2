// Before two edits of a page can be merged, each slot must be found again in both.
import { diffArrays } from 'diff';

/** The edit's keys in order, where a renamed heading goes by the key that it had before. */
export function keysAsBefore(before: readonly string[], after: readonly string[]): string[] {
  const runs = diffArrays([...before], [...after]);
  return runs.flatMap(({ value, added, removed }, index) => {
    if (!added) return removed ? [] : value;
    const above = runs[index - 1];
    // The blank key is the text above the first heading, which is no heading to rename.
    const replaced = above?.removed ? above.value.filter((key) => key && !after.includes(key)) : [];
    return value.map((key) => (key && !before.includes(key) && replaced.shift()) || key);
  });
}

function keepsOrder(base: readonly string[], edit: readonly string[]): boolean {
  const kept = edit.filter((key) => base.includes(key));
  return base.filter((key) => edit.includes(key)).every((key, index) => key === kept[index]);
}

/** The order of whoever moved a slot. One that only the other has stays below its neighbour. */
export function mergedOrder(
  base: readonly string[],
  mine: readonly string[],
  theirs: readonly string[],
): string[] {
  const [leading, other] = keepsOrder(base, mine) ? [theirs, mine] : [mine, theirs];
  const order = [...leading];
  let place = 0;
  for (const key of other) {
    if (!order.includes(key)) order.splice(place, 0, key);
    place = order.indexOf(key) + 1;
  }
  return order;
}
