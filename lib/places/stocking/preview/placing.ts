import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Stocking } from '@/lib/prep/records/stocking';
import type { Trap } from '@/lib/prep/records/trap';
import { roomTitle } from '../../site';
import { editing } from './preview';
import type { PreviewRow } from './rows';

/**
 * Puts what the GM has edited into the preview. Its editor may have moved it out of the room that
 * it was opened from, and a previewed room holds one of each kind.
 */
export function placing(
  stocking: Stocking,
  rows: readonly PreviewRow[],
  fromId: string,
  record: Group | Hoard | Trap,
): { stocking: Stocking } | { refusal: string } {
  const { kind } = record;
  const to = rows.find(({ room }) => room.id === record.roomId);
  if (!to?.rolled) {
    return {
      refusal: `Choose a room that is in the preview, or move the ${kind} after accepting.`,
    };
  }
  const isMoved = to.room.id !== fromId;
  if (isMoved && to.rolled[kind]) {
    return { refusal: `${roomTitle(to.room)} has a ${kind} in the preview. Remove that first.` };
  }
  const left = isMoved ? editing(stocking, fromId, { [kind]: null }) : stocking;
  return { stocking: editing(left, to.room.id, { [kind]: record }) };
}
