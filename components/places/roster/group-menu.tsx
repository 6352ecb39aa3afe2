'use client';

import { Ellipsis, Hash, MapPin, Pencil, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { usePrepActions } from '@/lib/client/prep';
import type { Resident } from '@/lib/places/roster';
import { GroupEditor } from './edit';
import { RecountDialog } from './edit/recount-dialog';
import { isAway } from './group-words';
import { RoomPicker } from './room-picker';
import { useSiteSend } from './use-site-send';

/** All that can be done to one group. */
export function GroupMenu({ resident }: { resident: Resident }): ReactElement {
  const { group, post, members, fightId, isWipedOut } = resident;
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
        <MenuItem icon={Pencil} onSelect={() => setDialog('edit')}>
          Edit
        </MenuItem>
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
        <MenuDivider />
        <MenuItem danger icon={Trash2} onSelect={() => remove(group)}>
          Delete
        </MenuItem>
      </Menu>
      {dialog === 'edit' && <GroupEditor group={group} onClose={close} />}
      {dialog === 'move' && (
        <RoomPicker title={`Move ${group.name}`} onPick={({ id }) => moveTo(id)} onClose={close} />
      )}
      {dialog === 'recount' && <RecountDialog resident={resident} onClose={close} />}
    </>
  );
}
