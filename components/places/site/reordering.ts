import { changed, type Change } from '@/lib/prep/change';
import type { Level, Section } from '@/lib/prep/records/site';

/** Swaps a level or a section with its neighbour. Null if it is at that end already. */
export function reordering<Part extends Level | Section>(
  fellows: readonly Part[],
  part: Part,
  step: 1 | -1,
): Change[] | null {
  const from = fellows.indexOf(part);
  const other = fellows[from + step];
  if (!other) return null;
  // All are numbered afresh, since two may share a number.
  return fellows
    .with(from, other)
    .with(from + step, part)
    .flatMap((each, place) =>
      each.number === place + 1 ? [] : changed<Level | Section>(each, { number: place + 1 }),
    );
}
