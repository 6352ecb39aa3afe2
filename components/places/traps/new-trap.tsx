'use client';

import { useState, type ReactElement } from 'react';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { hoardsOf } from '@/lib/places/contents';
import { depthOf } from '@/lib/places/stocking/budget';
import { rollTrap } from '@/lib/places/stocking/traps/roll-trap';
import { tagsOf } from '@/lib/places/stocking/tags';
import type { Room } from '@/lib/prep/records/room';
import { trapSchema, type Trap } from '@/lib/prep/records/trap';
import { useDesk } from '../desk';
import { bringIntoView } from '../hoards/bring-into-view';
import { freshDice } from '../hoards/fresh-dice';
import { TrapDialog } from './trap-dialog';

interface NewTrapProps {
  room: Room;
  isRolled: boolean;
  onClose(): void;
}

export function NewTrap({ room, isRolled, onClose }: NewTrapProps): ReactElement {
  const { site, state } = useDesk();
  const { rules } = useCampaign();
  const { save } = usePrepActions();
  const [id] = useState(newRecordId);
  const place = { kind: 'trap', id, siteId: room.siteId, roomId: room.id } as const;

  function roll(): Trap {
    const level = site.levelOf(room);
    const tags = tagsOf(level, site.sectionOf(room));
    const guardsTreasure = hoardsOf(site, state).some(
      (hoard) =>
        hoard.roomId === room.id &&
        hoard.keeping === 'trapped' &&
        !state.hoardsTaken.includes(hoard.id),
    );
    const depth = depthOf(site, level);
    return { ...place, ...rollTrap({ tags, depth, guardsTreasure }, rules, freshDice()) };
  }

  function add(trap: Trap): boolean {
    bringIntoView(trap.id);
    return save(trap);
  }

  const [first] = useState(() =>
    isRolled ? roll() : { ...trapSchema.parse({ ...place, name: 'New' }), name: '' },
  );
  return <TrapDialog isNew trap={first} roll={roll} onSave={add} onClose={onClose} />;
}
