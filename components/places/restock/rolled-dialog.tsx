'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { counted } from '@/lib/engine/words';
import { latestRollIn } from '@/lib/places/restocking/emptied';
import { goldWords } from '@/lib/places/stocking/budget';
import { worthOf } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Contents } from '@/lib/prep/records/stocking';
import { useDesk } from '../desk';
import { RolledRoom } from './rolled-room';

function tallyOf(rolls: Contents[]): string {
  const groups = rolls.filter(({ group }) => group).length;
  const gold = rolls.reduce((sum, { hoard }) => sum + (hoard ? worthOf(hoard) : 0), 0);
  const found = [
    groups > 0 ? counted(groups, 'group') : 'no group',
    gold > 0 ? goldWords(gold) : 'no treasure',
  ];
  return `${counted(rolls.length, 'room')} rolled: ${found.join(' and ')}.`;
}

interface RolledProps {
  rooms: Room[];
  onClose(): void;
}

/** Each room's latest roll, with its working. */
export function RolledRooms({ rooms, onClose }: RolledProps): ReactElement {
  const { state } = useDesk();
  const rolls = rooms.flatMap(({ id }) => latestRollIn(state, id) ?? []);
  return (
    <>
      <p role="status" className="mb-3">
        <b>{tallyOf(rolls)}</b>{' '}
        <span className="text-soft">
          A room can be rolled again until the party meets what is in it.
        </span>
      </p>
      <ul aria-label="What was rolled" className="border-b">
        {rooms.map((room) => (
          <RolledRoom key={room.id} room={room} />
        ))}
      </ul>
      <DialogButtons>
        <Button autoFocus tone="go" onClick={onClose}>
          Done
        </Button>
      </DialogButtons>
    </>
  );
}

export function RolledDialog({ title, ...rolled }: RolledProps & { title: string }): ReactElement {
  return (
    <Dialog title={title} width="wide" onClose={rolled.onClose}>
      <RolledRooms {...rolled} />
    </Dialog>
  );
}
