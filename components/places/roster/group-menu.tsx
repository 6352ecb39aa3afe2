'use client';

import { DoorOpen, Ellipsis, Hash, History, MapPin, Pencil, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { historyShown } from '@/components/prep/history/show-history';
import { IconButton } from '@/components/ui/button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { usePrepActions } from '@/lib/client/prep';
import { isRestocked } from '@/lib/places/contents';
import type { Resident } from '@/lib/places/roster';
import { useDesk } from '../desk';
import { GroupEditor } from './edit';
import { RecountDialog } from './edit/recount-dialog';
import { isAway } from './group-words';
import { RoomPicker } from './room-picker';
import { useSiteSend } from './use-site-send';

/** All that can be done to one group. */
export function GroupMenu({ resident }: { resident: Resident }): ReactElement {
  const { group, post, members, fightId, isWipedOut, isDrivenOff } = resident;
  const isWritten = !isRestocked(useDesk().state, group.id);
  const { remove } = usePrepActions();
  const send = useSiteSend();
  const [dialog, setDialog] = useState<'edit' | 'move' | 'recount' | null>(null);
  const close = (): void => setDialog(null);
  const isFighting = fightId !== null;
  // A group that is off the site can be brought in.
  const isFree = !isFighting && !isWipedOut && post.mobility !== 'stationary';
  const moveTo = (roomId: string | null): void =>
    void send({ type: 'group.move', groupId: group.id, roomId });

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${group.name}`} />}>
        {isWritten && (
          <MenuItem icon={Pencil} onSelect={() => setDialog('edit')}>
            Edit
          </MenuItem>
        )}
        <MenuItem icon={MapPin} disabled={!isFree} onSelect={() => setDialog('move')}>
          Move to a room
        </MenuItem>
        <MenuItem
          icon={Undo2}
          disabled={!isFree || !isAway(resident)}
          onSelect={() => moveTo(null)}
        >
          Back to its post
        </MenuItem>
        <MenuItem
          icon={Hash}
          disabled={isFighting || members.length === 0}
          onSelect={() => setDialog('recount')}
        >
          Recount
        </MenuItem>
        <MenuItem
          icon={DoorOpen}
          disabled={isFighting || (isWipedOut && !isDrivenOff)}
          onSelect={() =>
            void send({ type: 'group.rout', groupId: group.id, isDrivenOff: !isDrivenOff })
          }
        >
          {isDrivenOff ? 'Bring back' : 'Drive off'}
        </MenuItem>
        <MenuDivider />
        {isWritten && (
          <MenuItem icon={History} onSelect={() => historyShown.set(group.id)}>
            Earlier versions
          </MenuItem>
        )}
        {isWritten ? (
          <MenuItem danger icon={Trash2} onSelect={() => remove(group)}>
            Delete
          </MenuItem>
        ) : (
          <p className="text-soft max-w-56 px-2.5 py-1.5 text-xs">
            Restocking rolled it, so it cannot be edited. Reroll it or take it out in its room’s
            entry.
          </p>
        )}
      </Menu>
      {dialog === 'edit' && <GroupEditor group={group} onClose={close} />}
      {dialog === 'move' && (
        <RoomPicker title={`Move ${group.name}`} onPick={({ id }) => moveTo(id)} onClose={close} />
      )}
      {dialog === 'recount' && <RecountDialog resident={resident} onClose={close} />}
    </>
  );
}
