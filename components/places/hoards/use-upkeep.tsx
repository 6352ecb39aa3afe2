'use client';

import { MoveRight, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RowAction } from '@/components/prep/editing/row';
import { historyAction } from '@/components/prep/history/show-history';
import { usePrepActions } from '@/lib/client/prep';
import { isRestocked } from '@/lib/places/contents';
import { roomTitle } from '@/lib/places/site';
import { changed } from '@/lib/prep/change';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Trap } from '@/lib/prep/records/trap';
import { useDesk } from '../desk';
import { RoomPicker } from '../roster/room-picker';

interface EditorProps<Thing> {
  thing: Thing;
  onSave(thing: Thing): boolean;
  onClose(): void;
}

interface Upkeep {
  actions: RowAction[];
  /** Whichever dialog an action has opened. */
  dialog: ReactNode;
}

/** Editing, moving and deleting, which are the same for a hoard and a trap. */
export function useUpkeep<Thing extends Hoard | Trap>(
  thing: Thing,
  editor: (props: EditorProps<Thing>) => ReactNode,
): Upkeep {
  const { state } = useDesk();
  const { edit, save, remove } = usePrepActions();
  // As it was on opening, so that a change made meanwhile in another tab is kept.
  const [editing, setEditing] = useState<Thing>();
  const [isMoving, setMoving] = useState(false);

  if (isRestocked(state, thing.id)) {
    return {
      actions: [{ label: 'Restocked, so it cannot be edited', icon: Pencil }],
      dialog: null,
    };
  }
  return {
    actions: [
      { label: 'Edit', icon: Pencil, run: () => setEditing(thing) },
      { label: 'Move to another room', icon: MoveRight, run: () => setMoving(true) },
      historyAction(thing.id),
      { label: 'Delete', icon: Trash2, danger: true, run: () => remove(thing) },
    ],
    dialog: (
      <>
        {editing &&
          editor({
            thing: editing,
            onSave: (edited) => save(edited, undefined, editing),
            onClose: () => setEditing(undefined),
          })}
        {isMoving && (
          <RoomPicker
            title={`Move ${thing.name} to`}
            onPick={(room) =>
              edit(`moving ${thing.name} to ${roomTitle(room)}`, [
                changed<Hoard | Trap>(thing, { roomId: room.id }),
              ])
            }
            onClose={() => setMoving(false)}
          />
        )}
      </>
    ),
  };
}
