import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { MOBILITY_NAMES, type Resident } from '@/lib/places/roster';
import { roomTitle } from '@/lib/places/site';
import { GroupMarks } from './group-marks';
import { MembersText } from './members-text';

/** A group at a glance, for a card that opens on hover. */
export function GroupCard({ resident }: { resident: Resident }): ReactElement {
  const { group, post, room, members } = resident;
  return (
    <div className="grid gap-1 wrap-anywhere">
      <p className="flex flex-wrap items-center gap-1.5">
        <b>{group.name}</b>
        <GroupMarks omitsPatrol resident={resident} />
      </p>
      <p className="text-soft text-[13px]">
        {MOBILITY_NAMES[post.mobility]}, {room ? `in ${roomTitle(room)}` : 'off the site'}
      </p>
      <p>
        <MembersText members={members} />
      </p>
      {group.note && (
        <p className="text-soft">
          <DiceText text={group.note} label={group.name} />
        </p>
      )}
    </div>
  );
}
