'use client';

import { Dices, Eraser } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { capitalised } from '@/lib/engine/words';
import { isUntouched, latestRollIn } from '@/lib/places/restocking/emptied';
import { contentsWords, isEmpty } from '@/lib/places/restocking/words';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';

function RollButtons({ room, isBare }: { room: Room; isBare: boolean }): ReactElement {
  const send = useSiteSend();
  return (
    <div className="flex shrink-0">
      <IconButton
        icon={Dices}
        label={`Reroll ${roomTitle(room)}`}
        onClick={() => void send({ type: 'restock.reroll', roomId: room.id })}
      />
      <IconButton
        icon={Eraser}
        label={`Take out what was rolled for ${roomTitle(room)}`}
        disabled={isBare}
        onClick={() => void send({ type: 'restock.remove', roomId: room.id })}
      />
    </div>
  );
}

/** One line of a restock's result. */
export function RolledRoom({ room }: { room: Room }): ReactElement | null {
  const { state } = useDesk();
  const contents = latestRollIn(state, room.id);
  if (!contents) return null;
  return (
    <li className="flex items-start gap-3 border-t py-2 wrap-anywhere">
      <b className="w-1/4 shrink-0">{roomTitle(room)}</b>
      <div aria-live="polite" className="min-w-0 grow">
        <p className={isEmpty(contents) ? 'text-soft' : undefined}>
          {capitalised(contentsWords(contents))}
        </p>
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

/** In a room's entry, for as long as the roll can be taken back. */
export function RestockedNote({ room }: { room: Room }): ReactElement | null {
  const { state } = useDesk();
  const contents = latestRollIn(state, room.id);
  if (!contents || !isUntouched(state, contents)) return null;
  return (
    <div className="text-soft flex items-center gap-1 text-[13px] print:hidden">
      <p title={contents.working.join('\n')} className="min-w-0 grow wrap-anywhere">
        Restocked with {contentsWords(contents)}
      </p>
      <RollButtons room={room} isBare={isEmpty(contents)} />
    </div>
  );
}
