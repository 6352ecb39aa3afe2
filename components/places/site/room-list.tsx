'use client';

import { memo, type ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { useEditing } from '@/components/prep/editing/use-editing';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { newRoom, nextKey } from '@/lib/places/edits/room-edits';
import { roomTitle } from '@/lib/places/site';
import { created } from '@/lib/prep/change';
import type { Room } from '@/lib/prep/records/room';
import type { Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { RoomMarks, type RoomMarksProps } from '../key/room-marks';
import { whoIsIn } from '../key/who-is-in';
import { letGoOfFocus } from './let-go-of-focus';

const KEY_LOOK = 'text-amber min-w-6 shrink-0 text-right font-semibold tabular-nums';

interface RoomLineProps extends RoomMarksProps {
  room: Room;
  who: string | undefined;
  isOpen: boolean;
  onOpen(roomId: string): void;
}

const RoomLine = memo(function RoomLine({
  room,
  who,
  isOpen,
  onOpen,
  ...marks
}: RoomLineProps): ReactElement {
  return (
    <li className="[contain-intrinsic-size:auto_28px] [content-visibility:auto]">
      <button
        type="button"
        onClick={() => {
          letGoOfFocus();
          onOpen(room.id);
        }}
        aria-current={isOpen || undefined}
        className="hover:bg-raised aria-[current]:bg-raised flex h-7 w-full items-center gap-2.5 rounded-md pr-1.5 text-left -outline-offset-2!"
      >
        <span className={KEY_LOOK}>{room.key}</span> <span className="truncate">{room.name}</span>{' '}
        <span className="text-soft min-w-0 flex-1 truncate text-right text-[13px]">{who}</span>
        <RoomMarks {...marks} />
      </button>
    </li>
  );
});

/** Enter adds the room and asks for the next, so that a key can be typed straight down. */
function NewRoom({ section }: { section: Section }): ReactElement {
  const { site } = useDesk();
  const { edit } = usePrepActions();
  const [{ control, open }, opener] = useEditing();
  const key = nextKey(site, section.id);

  function add({ name }: { name: string }): boolean {
    if (name === '') return true;
    const room = newRoom(site, section.id, newRecordId, { name });
    return edit(`adding ${roomTitle(room)}`, [created(room)]);
  }

  if (!control)
    return (
      <AddButton ref={opener} onClick={() => open()}>
        Add a room
      </AddButton>
    );
  return (
    <div className="flex items-baseline gap-2.5 py-1 pr-2">
      <span className={KEY_LOOK}>{key}</span>
      <div className="min-w-0 grow">
        <InPlaceEditor
          key={key}
          fields={[{ key: 'name', label: 'Name of a new room', value: '', example: 'Guard room' }]}
          onSave={add}
          onClose={(how) => how === 'entered' || control.onClose(how)}
        />
      </div>
    </div>
  );
}

export function RoomList({ section }: { section: Section }): ReactElement {
  const { site, state, residents, room: open, openRoom } = useDesk();
  const who = whoIsIn(residents);
  const revealed = new Set(state.revealed);
  return (
    <div>
      <ul>
        {site.roomsIn(section.id).map((room) => (
          <RoomLine
            key={room.id}
            room={room}
            who={who.get(room.id)}
            isOpen={room.id === open?.id}
            hasParty={room.id === state.partyRoomId}
            isRevealed={revealed.has(room.id)}
            onOpen={openRoom}
          />
        ))}
      </ul>
      <NewRoom section={section} />
    </div>
  );
}
