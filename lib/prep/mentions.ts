import { linkedIds } from './markdown/links';
import type { PrepRecord } from './records';

/**
 * Of the records that refer to one, those worth listing under it. A note is shown whole elsewhere,
 * a neighbouring room is among its exits already, and a room's hoards and traps are in its entry.
 */
export function worthListing(linking: readonly PrepRecord[], id: string): PrepRecord[] {
  return linking.filter((record) => {
    if (record.kind === 'room') return linkedIds(record.markdown).includes(id);
    if (record.kind === 'hoard' || record.kind === 'trap') return record.roomId !== id;
    // A stocking names every room of its level, and has no page of its own.
    return record.kind !== 'note' && record.kind !== 'stocking';
  });
}
