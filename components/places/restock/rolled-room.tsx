'use client';

import { Dices, Eraser } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { isUntouched, latestRollIn } from '@/lib/places/restocking/emptied';
import { contentsWords, isEmpty } from '@/lib/places/restocking/words';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';

export function RollButtons({ room, isBare }: { room: Room; isBare: boolean }): ReactElement {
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
