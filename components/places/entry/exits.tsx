'use client';

import { useState, type ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { exitsOf } from '@/lib/places/key/exit-words';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { ExitDialog } from './exit-dialog';
import { partyDigits } from './exit-digits';
import { ExitRow } from './exit-row';

/** No way's id can be this. */
const NEW = '+';

export const EXITS_ID = 'room-exits';

export function Exits({ room }: { room: Room }): ReactElement {
  const desk = useDesk();
  const [editingId, setEditingId] = useState<string>();
  const ways = exitsOf(desk.site, room);
  const editing = ways.find(({ id }) => id === editingId);
  const digits = partyDigits(desk);

  return (
    <div id={EXITS_ID} role="group" aria-label="Exits" className="border-t pt-2">
      <div className="flex items-center justify-between">
        <h3 className="label">Exits</h3>
        <AddButton aria-label="Add an exit" onClick={() => setEditingId(NEW)}>
          Exit
        </AddButton>
      </div>
      {ways.length === 0 && (
        <p className="text-faint">
          None yet. An exit can lead to a new room, with or without a map.
        </p>
      )}
      <ul className="empty:hidden">
        {ways.map((way) => (
          <ExitRow
            key={way.id}
            room={room}
            way={way}
            hotkey={digits.get(way)}
            onEdit={() => setEditingId(way.id)}
          />
        ))}
      </ul>
      {(editing || editingId === NEW) && (
        <ExitDialog room={room} way={editing} onClose={() => setEditingId(undefined)} />
      )}
    </div>
  );
}
