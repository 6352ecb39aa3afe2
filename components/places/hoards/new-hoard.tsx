'use client';

import { useState, type ReactElement } from 'react';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { hoardSchema, type Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import { bringIntoView } from './bring-into-view';
import { HoardDialog } from './hoard-dialog';

export function NewHoard({ room, onClose }: { room: Room; onClose(): void }): ReactElement {
  const { save } = usePrepActions();
  const [blank] = useState(() =>
    hoardSchema.parse({
      kind: 'hoard',
      id: newRecordId(),
      siteId: room.siteId,
      roomId: room.id,
      name: 'Treasure',
    }),
  );

  function add(hoard: Hoard): boolean {
    bringIntoView(hoard.id);
    return save(hoard);
  }

  return <HoardDialog isNew hoard={blank} onSave={add} onClose={onClose} />;
}
