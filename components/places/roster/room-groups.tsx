'use client';

import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useTable } from '@/lib/client/use-table';
import { neighboursOf } from '@/lib/places/room-fight';
import { isAtLarge } from '@/lib/places/roster';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { RestockedNote } from '../restock/rolled-room';
import { GroupEditor } from './edit';
import { FightButton, useFightIn, usePreparedFight } from './fight/fight-button';
import { GroupHere } from './group-here';
import { canMove, isAway, standingIn } from './group-words';
import { GroupsElsewhere } from './groups-elsewhere';
import { RaiseAlarmButton } from './raise-alarm-button';

/** Who is in a room now, who is near it, and what can be done about them. */
export function RoomGroups({ room }: { room: Room }): ReactElement {
  const desk = useDesk();
  const { site, residents } = desk;
  const { state } = useTable();
  const fight = useFightIn(room.id);
  const prepared = usePreparedFight(room);
  const [isAdding, setAdding] = useState(false);
  const hasKeys = desk.view === 'map' && desk.room?.id === room.id;

  const here = residents.filter((each) => each.room?.id === room.id && !each.isReplaced);
  const living = residents.filter(({ isWipedOut }) => !isWipedOut);
  const away = living.filter((resident) => resident.post.roomId === room.id && isAway(resident));
  const near = neighboursOf(site, state, room.id).filter(({ steps }) => steps > 0);
  const standing = standingIn(residents, room.id);
  const hasFoes = standing.some(isAtLarge) || residents.some(canMove);

  return (
    <section aria-label="Who is here" className="grid grid-cols-1 gap-1">
      {here.length > 0 && (
        <ul className="card grid grid-cols-1 py-0.5! pr-1! pl-1.5!">
          {here.map((resident) => (
            <GroupHere
              key={resident.group.id}
              resident={resident}
              isAlone={standing.length === 1 && standing[0] === resident}
            />
          ))}
        </ul>
      )}
      <RestockedNote room={room} />
      <GroupsElsewhere title="Posted here, but away" residents={away} />
      <GroupsElsewhere title="In earshot" residents={near.map(({ resident }) => resident)} />
      <div className="flex flex-wrap items-center gap-1.5 print:hidden">
        {(fight || prepared || hasFoes) && <FightButton room={room} hasKey={hasKeys} />}
        {living.length > 0 && <RaiseAlarmButton room={room} hasKey={hasKeys} />}
        <Button tone="quiet" icon={Plus} aria-label="Add a group" onClick={() => setAdding(true)}>
          Group
        </Button>
      </div>
      {isAdding && <GroupEditor roomId={room.id} onClose={() => setAdding(false)} />}
    </section>
  );
}
