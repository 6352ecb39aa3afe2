import { changed, type Change } from '../change';
import { appendToSlot, insertAt, placedIds, placement } from '../markdown';
import type { PrepRecord } from '../records';
import { sceneSpan } from '../scene-edits';
import { SLOT_OF_KIND } from '../session-edits';
import type { SessionPrep } from '../session-prep';

/**
 * Gives a record from the prep read its line on the one-sheet, unless it has one. A scene goes
 * above the first of `idsBelow` that is a scene there, so that both pages keep one order.
 */
export function putOnSheet(
  { oneSheet, records }: SessionPrep,
  { id, kind }: PrepRecord,
  idsBelow: readonly string[],
): Change[] {
  const slot = SLOT_OF_KIND[kind];
  if (!slot || placedIds(oneSheet.markdown).includes(id)) return [];
  const next = idsBelow
    .filter((other) => kind === 'scene' && records.get(other)?.kind === 'scene')
    .map((other) => sceneSpan(oneSheet, other, records))
    .find(Boolean);
  const markdown = next
    ? insertAt(oneSheet.markdown, next.start, placement(id))
    : appendToSlot(oneSheet, slot, placement(id));
  return [changed(oneSheet, { markdown })];
}
