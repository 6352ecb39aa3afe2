'use client';

import { useState, type ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { PickList } from '@/components/ui/pick-list';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';

const MOST_SHOWN = 12;

/** A key typed whole comes first, so "1" and Enter is room 1 and never room 12. */
function roomsMatching(rooms: Room[], typed: string): Room[] {
  const text = typed.trim().toLowerCase();
  const isExact = ({ key }: Room): number => Number(key.toLowerCase() === text);
  return rooms
    .filter((room) => roomTitle(room).toLowerCase().includes(text))
    .sort((one, other) => isExact(other) - isExact(one));
}

interface RoomPickerProps {
  title: string;
  onPick(room: Room): void;
  onClose(): void;
}

export function RoomPicker({ title, onPick, onClose }: RoomPickerProps): ReactElement {
  const { site } = useDesk();
  const [text, setText] = useState('');
  const found = roomsMatching(site.rooms, text);
  const items = found.slice(0, MOST_SHOWN).map((room) => ({
    key: room.id,
    name: roomTitle(room),
    detail: site.levels.length > 1 ? site.levelOf(room).name : '',
    room,
  }));
  return (
    <Dialog title={title} width="narrow" onClose={onClose}>
      <PickList
        autoFocus
        label="Room"
        placeholder="A room’s key or name"
        text={text}
        items={items}
        none="No room has that key or name."
        onType={setText}
        onPick={({ room }) => {
          onPick(room);
          onClose();
        }}
      />
      {found.length > MOST_SHOWN && (
        <p className="text-faint px-2.5 pt-1 text-xs">
          And {found.length - MOST_SHOWN} more. Keep typing.
        </p>
      )}
    </Dialog>
  );
}
