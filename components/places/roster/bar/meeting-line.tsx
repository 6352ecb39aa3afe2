'use client';

import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { listOf } from '@/lib/engine/words';
import { isAtLarge } from '@/lib/places/roster';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { FightButton, useFightIn } from '../fight/fight-button';
import { nameAndCount, standingIn } from '../group-words';
import { RoomButton } from '../room-button';

interface MeetingLineProps {
  /** Where the party is. */
  room: Room;
  hasKey: boolean;
}

/** Says who stands in the party's room, if anyone does. */
export function MeetingLine({ room, hasKey }: MeetingLineProps): ReactElement | null {
  const { residents } = useDesk();
  const fight = useFightIn(room.id);
  const met = standingIn(residents, room.id).filter(isAtLarge);
  if (!fight && met.length === 0) return null;
  return (
    <section
      aria-label="With the party"
      className="bg-red/10 flex items-center gap-2 border-b px-3 py-1.5"
    >
      <Users aria-hidden size={16} className="text-red shrink-0" />
      <p className="min-w-0 grow wrap-anywhere">
        {fight ? `Round ${fight.round} of a fight in ` : 'With the party in '}
        <RoomButton room={room} />
        {met.length > 0 && (
          <>
            {fight ? '. Not yet in it: ' : ': '}
            <b>{listOf(met.map(nameAndCount))}</b>
          </>
        )}
      </p>
      <FightButton isNext room={room} hasKey={hasKey} />
    </section>
  );
}
