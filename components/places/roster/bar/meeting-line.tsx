'use client';

import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { listOf } from '@/lib/engine/words';
import { isAtLarge } from '@/lib/places/roster';
import type { Room } from '@/lib/prep/records/room';
import { KeyButton } from '../../delve/key-button';
import { ReactionChip } from '../../delve/reaction-chip';
import { useDesk } from '../../desk';
import { FightButton, useFightIn } from '../fight/fight-button';
import { nameAndCount, standingIn } from '../group-words';
import { RoomButton } from '../room-button';
import { useSiteSend } from '../use-site-send';

interface MeetingLineProps {
  /** Where the party is. */
  room: Room;
  hasKey: boolean;
}

/** Says who stands in the party's room, if anyone does. */
export function MeetingLine({ room, hasKey }: MeetingLineProps): ReactElement | null {
  const { state, residents, view, isDrawing } = useDesk();
  const send = useSiteSend();
  const fight = useFightIn(room.id);
  const met = standingIn(residents, room.id).filter(isAtLarge);
  if (!fight && met.length === 0) return null;
  const reaction = state.groups.find(({ id }) => id === met[0]?.group.id)?.reaction;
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
      {!fight && reaction !== undefined && <ReactionChip total={reaction} />}
      {!fight && (
        <KeyButton
          tone="quiet"
          hotkey={view === 'stock' || isDrawing ? undefined : 'E'}
          title="Roll 2d6 for how they take to the party"
          onPress={() => void send({ type: 'encounter.react' })}
        >
          Reaction
        </KeyButton>
      )}
      <FightButton isNext room={room} hasKey={hasKey} />
    </section>
  );
}
