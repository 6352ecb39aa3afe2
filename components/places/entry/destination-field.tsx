'use client';

import { useState, type ReactElement } from 'react';
import { PickList, type Pick } from '@/components/ui/pick-list';
import { newRecordId } from '@/lib/client/prep';
import { newRoom, nextKey } from '@/lib/places/edits/room-edits';
import { findRooms } from '@/lib/places/key/exit-draft';
import { OUTSIDE } from '@/lib/places/key/exit-words';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';

const MOST_FOUND = 5;

interface Destination extends Pick {
  choose(): Room | null;
}

/** Finds a room on any level by its key or name, or the outside, or makes a room of that name. */
export function DestinationField({
  room,
  onPick,
}: {
  room: Room;
  onPick(far: Room | null): void;
}): ReactElement {
  const { site } = useDesk();
  const [text, setText] = useState('');
  const name = text.trim();
  const rooms = findRooms(site, room, text)
    .slice(0, MOST_FOUND)
    .map((far) => ({
      key: far.id,
      name: roomTitle(far),
      detail: site.levels.length > 1 ? site.levelOf(far).name : '',
      choose: () => far,
    }));
  const outside = { key: '+outside', name: OUTSIDE, detail: 'Out of the site', choose: () => null };
  const made = {
    key: '+new',
    name: `${nextKey(site, room.sectionId)}. ${name || 'New room'}`,
    detail: 'A new room',
    choose: () => newRoom(site, room.sectionId, newRecordId, name ? { name } : {}),
  };
  const isOutside = OUTSIDE.toLowerCase().startsWith(name.toLowerCase());
  const items: Destination[] = [...rooms, ...(isOutside ? [outside] : []), made];
  return (
    <PickList
      autoFocus
      label="Leads to"
      placeholder="A key, a name, or a new room’s name"
      text={text}
      items={items}
      none=""
      onType={setText}
      onPick={({ choose }) => onPick(choose())}
    />
  );
}
