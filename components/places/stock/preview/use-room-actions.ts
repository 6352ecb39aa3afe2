import { useLayoutEffect, useMemo, useRef } from 'react';
import { notify } from '@/lib/client/notices';
import { roomTitle } from '@/lib/places/site';
import { leavingOut, locking } from '@/lib/places/stocking/preview/preview';
import { canRoll, type PreviewRow } from '@/lib/places/stocking/preview/rows';
import type { OpenStocking } from '../use-stocking';

export interface PreviewActions {
  select(roomId: string): void;
  reroll(row: PreviewRow): void;
  toggleLock(row: PreviewRow): void;
  toggleLeftOut(row: PreviewRow): void;
}

function whyNotRolled({ room, status }: PreviewRow): string {
  const title = roomTitle(room);
  if (status === 'leftOut') return `${title} is left out. Take it back in to roll for it.`;
  if (status === 'occupied') return `${title} has monsters or a hoard, so the roll passes it over.`;
  return `${title} is locked, so it keeps what it has. Unlock it to roll it again.`;
}

/** They never change, so that an edit to one row does not draw the others again. */
export function useRoomActions(open: OpenStocking, select: (id: string) => void): PreviewActions {
  const latest = useRef(open);
  useLayoutEffect(() => {
    latest.current = open;
  });
  return useMemo(
    () => ({
      select,
      reroll(row) {
        if (canRoll(row)) latest.current.roll([row.room.id]);
        else notify(whyNotRolled(row));
      },
      toggleLock({ room, rolled }) {
        const { stocking, save } = latest.current;
        if (!rolled) return;
        const label = `${rolled.isLocked ? 'unlocking' : 'locking'} ${roomTitle(room)}`;
        save(label, locking(stocking, room.id, !rolled.isLocked));
      },
      toggleLeftOut({ room, status }) {
        const { stocking, save } = latest.current;
        if (status === 'occupied') return;
        const isOut = status !== 'leftOut';
        const label = `${isOut ? 'leaving out' : 'taking back'} ${roomTitle(room)}`;
        save(label, leavingOut(stocking, [room.id], isOut));
      },
    }),
    [select],
  );
}
