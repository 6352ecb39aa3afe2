'use client';

import { Eye, EyeOff, Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShowing } from '@/components/prep/read-aloud/use-showing';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { firstBoxOf } from '@/lib/places/key/parts';
import type { Box } from '@/lib/prep/markdown';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useSendSaved } from './use-send-saved';

/** Enter brings the party in, and once they are in it shows them the box, whose button says so. */
function BoxKey({ roomId, box }: { roomId: string; box: Box }): null {
  const { show } = useShowing(roomId, box);
  useHotkeys({ Enter: ({ repeat }) => repeat || show() });
  return null;
}

export function PartyButtons({ room }: { room: Room }): ReactElement {
  const { state, isDrawing } = useDesk();
  const send = useSendSaved();
  const isHere = state.partyRoomId === room.id;
  const isRevealed = state.revealed.includes(room.id);
  const box = firstBoxOf(room);
  const enter = (): void => send({ type: 'room.enter', roomId: room.id });
  const reveal = (): void =>
    send({ type: 'room.reveal', roomIds: [room.id], isRevealed: !isRevealed });
  // The drawing tools have their own uses for these keys.
  useHotkeys(isDrawing ? {} : { Enter: isHere ? undefined : enter, v: reveal });

  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {isHere ? (
        <Chip tone="amber" role="status" className="min-h-7 px-2.5! text-[13px]!">
          <Footprints aria-hidden size={14} />
          Party is here
        </Chip>
      ) : (
        <Button tone="go" hotkey={isDrawing ? undefined : 'Enter'} onClick={enter}>
          Party enters
        </Button>
      )}
      {isHere && box && !isDrawing && <BoxKey roomId={room.id} box={box} />}
      <Button
        tone={isRevealed ? 'show' : 'plain'}
        icon={isRevealed ? EyeOff : Eye}
        hotkey={isDrawing ? undefined : 'v'}
        title={
          isRevealed ? 'It is on the players’ map. Take it off.' : 'Put it on the players’ map'
        }
        onClick={reveal}
        className="ml-auto px-1.5!"
      >
        {isRevealed ? 'Hide' : 'Reveal'}
      </Button>
    </div>
  );
}
