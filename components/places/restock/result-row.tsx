'use client';

import type { ReactElement } from 'react';
import { isUntouched, latestRollIn } from '@/lib/places/restocking/emptied';
import { isEmpty } from '@/lib/places/restocking/words';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { RolledLines } from '../stock/preview/content-lines';
import { RollButtons } from './rolled-room';

/** One room of a restock's result, in the lines of a stocking's preview. */
export function ResultRow({ room }: { room: Room }): ReactElement | null {
  const { state } = useDesk();
  const contents = latestRollIn(state, room.id);
  if (!contents) return null;
  return (
    <li className="flex items-start gap-3 border-t py-2 wrap-anywhere">
      <b className="w-1/4 shrink-0">{roomTitle(room)}</b>
      <div aria-live="polite" className="grid min-w-0 grow grid-cols-1 gap-0.5">
        {isEmpty(contents) && <p className="text-soft">Nothing</p>}
        <RolledLines rolled={{ ...contents, isLocked: false }} />
        <p className="text-faint text-xs tabular-nums">{contents.working.join(' · ')}</p>
      </div>
      {isUntouched(state, contents) ? (
        <RollButtons room={room} isBare={isEmpty(contents)} />
      ) : (
        <span className="text-faint shrink-0 text-[13px]">In play</span>
      )}
    </li>
  );
}
