import { placedIds } from './markdown/links';
import type { PrepRecord } from './records';
import type { PrepPage } from './records/page';

/**
 * The best of the pages that a record stands on: tonight's if it can be, and the one-sheet, except
 * for a scene, whose text is in the prep read.
 */
export function pageShowing(
  record: PrepRecord,
  linking: readonly PrepRecord[],
  tonightId: string | undefined,
): PrepPage | undefined {
  const role = record.kind === 'scene' ? 'prep-read' : 'one-sheet';
  const rank = (page: PrepPage): number =>
    2 * Number(page.sessionId === tonightId) + Number(page.role === role);
  return linking
    .filter((other) => other.kind === 'page')
    .filter(({ markdown }) => placedIds(markdown).includes(record.id))
    .toSorted((a, b) => rank(b) - rank(a))[0];
}

/** The room, section or site in whose text a record stands. */
export function placeShowing(
  record: PrepRecord,
  linking: readonly PrepRecord[],
): PrepRecord | undefined {
  return linking.find(
    (other) =>
      (other.kind === 'room' || other.kind === 'section' || other.kind === 'site') &&
      placedIds(other.markdown).includes(record.id),
  );
}
