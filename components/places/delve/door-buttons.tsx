'use client';

import { DoorOpen, Ear, Pin, PinOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { doorName, isFast, isSpiked } from '@/lib/places/delve/doors';
import type { Way } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';
import { useSendRoll } from './use-delve';

const SMALL = { tone: 'quiet', className: 'min-h-6! px-1.5! py-0!' } as const;

/** Under a door of the party's room. */
export function DoorButtons({ room, way }: { room: Room; way: Way }): ReactElement | null {
  const { state } = useDesk();
  const send = useSiteSend();
  const sendRoll = useSendRoll();
  if (state.partyRoomId !== room.id || way.exit.type !== 'door') return null;
  const wayId = way.id;
  const name = doorName(way, room);
  const spiked = isSpiked(way, state);
  return (
    <div className="flex flex-wrap pl-4">
      <Button
        {...SMALL}
        icon={Ear}
        aria-label={`Listen at ${name}`}
        onClick={() => sendRoll((roll) => ({ type: 'door.listen', wayId, roll }))}
      >
        Listen
      </Button>
      {isFast(way, state) && (
        <Button
          {...SMALL}
          icon={DoorOpen}
          aria-label={`Force ${name}`}
          onClick={() => sendRoll((roll) => ({ type: 'door.force', wayId, roll }))}
        >
          Force
        </Button>
      )}
      <Button
        {...SMALL}
        icon={spiked ? PinOff : Pin}
        aria-label={spiked ? `Pull the spike from ${name}` : `Spike ${name}`}
        onClick={() => send({ type: 'door.spike', wayId, isSpiked: !spiked })}
      >
        {spiked ? 'Pull the spike' : 'Spike'}
      </Button>
    </div>
  );
}
