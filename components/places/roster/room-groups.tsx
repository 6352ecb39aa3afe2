'use client';

import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { Fragment, useState, type ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { Button } from '@/components/ui/button';
import { Peek } from '@/components/ui/peek';
import { useTable } from '@/lib/client/use-table';
import { neighboursOf } from '@/lib/places/room-fight';
import { isAtLarge, type Resident } from '@/lib/places/roster';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { GroupEditor } from './edit';
import { FightButton, useFightIn } from './fight/fight-button';
import { GroupCard } from './group-card';
import { GroupMarks } from './group-marks';
import { GroupMenu } from './group-menu';
import { canMove, isAway, nameAndCount, standingIn } from './group-words';
import { MembersText } from './members-text';
import { RaiseAlarmButton } from './raise-alarm-button';

function GroupHere({ resident }: { resident: Resident }): ReactElement {
  const { group, members, isWipedOut } = resident;
  return (
    <li className="flex items-start gap-1">
      <div className="min-w-0 grow pt-0.5 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-1.5">
          <b className={clsx(isWipedOut && 'text-soft line-through')}>{group.name}</b>
          {isWipedOut && <span className="text-soft">wiped out</span>}
          <GroupMarks resident={resident} />
        </p>
        {!isWipedOut && <MembersText members={members} />}
        {group.note && (
          <p className="text-soft text-[13px]">
            <DiceText text={group.note} label={group.name} />
          </p>
        )}
      </div>
      <GroupMenu resident={resident} />
    </li>
  );
}

function Elsewhere({
  title,
  residents,
}: {
  title: string;
  residents: Resident[];
}): ReactElement | null {
  const { openRoom } = useDesk();
  if (residents.length === 0) return null;
  return (
    <p className="text-soft text-[13px] wrap-anywhere">
      <span className="label mr-1">{title}</span>{' '}
      {residents.map((resident, place) => (
        <Fragment key={resident.group.id}>
          {place > 0 && ' · '}
          <Peek side="left" card={<GroupCard resident={resident} />}>
            <button
              type="button"
              className="named text-left"
              onClick={() => resident.room && openRoom(resident.room.id)}
            >
              {nameAndCount(resident)}
            </button>
          </Peek>{' '}
          {resident.room ? `in ${resident.room.key}` : 'off the site'}
        </Fragment>
      ))}
    </p>
  );
}

/** Who is in a room now, who is near it, and what can be done about them. */
export function RoomGroups({ room }: { room: Room }): ReactElement {
  const desk = useDesk();
  const { site, residents } = desk;
  const { state } = useTable();
  const fight = useFightIn(room.id);
  const [isAdding, setAdding] = useState(false);
  const hasKeys = desk.view === 'map' && desk.room?.id === room.id;

  const here = residents.filter((resident) => resident.room?.id === room.id);
  const living = residents.filter(({ isWipedOut }) => !isWipedOut);
  const away = living.filter((resident) => resident.post.roomId === room.id && isAway(resident));
  const near = neighboursOf(site, state, room.id).filter(({ steps }) => steps > 0);
  const hasFoes = standingIn(residents, room.id).some(isAtLarge) || residents.some(canMove);

  return (
    <section aria-label="Who is here" className="grid grid-cols-1 gap-1.5">
      {here.length > 0 && (
        <ul className="card grid grid-cols-1 gap-2 py-1.5! pr-1.5!">
          {here.map((resident) => (
            <GroupHere key={resident.group.id} resident={resident} />
          ))}
        </ul>
      )}
      <Elsewhere title="Posted here, but away" residents={away} />
      <Elsewhere title="In earshot" residents={near.map(({ resident }) => resident)} />
      <div className="flex flex-wrap items-center gap-1.5 print:hidden">
        {(fight || hasFoes) && <FightButton room={room} hasKey={hasKeys} />}
        {living.length > 0 && <RaiseAlarmButton room={room} hasKey={hasKeys} />}
        <Button tone="quiet" icon={Plus} aria-label="Add a group" onClick={() => setAdding(true)}>
          Group
        </Button>
      </div>
      {isAdding && <GroupEditor roomId={room.id} onClose={() => setAdding(false)} />}
    </section>
  );
}
