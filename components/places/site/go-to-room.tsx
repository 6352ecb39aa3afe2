'use client';

import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { PickList } from '@/components/ui/pick-list';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { roomTitle } from '@/lib/places/site';
import { useDesk } from '../desk';
import { findRooms } from './find-rooms';
import { letGoOfFocus } from './let-go-of-focus';

const MOST_OFFERED = 10;
const LONGEST_LEVEL_NAME = 24;

function RoomDialog({ onClose }: { onClose(): void }): ReactElement {
  const { site, level, openRoom } = useDesk();
  const [text, setText] = useState('');
  // Each level may have a room 1, and the open level's is the one meant.
  const rooms = [...new Set([...site.roomsOn(level.id), ...site.rooms])];
  const items = findRooms(rooms, text)
    .slice(0, MOST_OFFERED)
    .map((room) => ({
      key: room.id,
      name: roomTitle(room),
      detail: site.levels.length > 1 ? site.levelOf(room).name.slice(0, LONGEST_LEVEL_NAME) : '',
    }));
  return (
    <Dialog title="Go to a room" onClose={onClose}>
      <PickList
        autoFocus
        label="Key or name"
        placeholder="Its key or name"
        text={text}
        items={items}
        none="No room has that key or name."
        onType={setText}
        onPick={({ key }) => {
          openRoom(key);
          onClose();
        }}
      />
    </Dialog>
  );
}

export function GoToRoom(): ReactElement {
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    letGoOfFocus();
    setOpen(true);
  }

  useHotkeys({ '.': open });
  return (
    <>
      <Button tone="quiet" icon={Search} hotkey="." onClick={open}>
        Go to a room
      </Button>
      {isOpen && <RoomDialog onClose={() => setOpen(false)} />}
    </>
  );
}
