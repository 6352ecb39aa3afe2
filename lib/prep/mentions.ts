import { linkedIds } from './markdown/links';
import type { PrepRecord } from './records';

/**
 * Of the records that refer to one, those worth listing under it. A note is shown whole elsewhere,
 * and a neighbouring room is among its exits already.
 */
export function worthListing(linking: readonly PrepRecord[], id: string): PrepRecord[] {
  return linking.filter((record) =>
    record.kind === 'room' ? linkedIds(record.markdown).includes(id) : record.kind !== 'note',
  );
}
