import type { ReactElement } from 'react';
import { notify } from '@/lib/client/notices';
import { roomTitle } from '@/lib/places/site';
import { placing } from '@/lib/places/stocking/preview/placing';
import { rowsOf } from '@/lib/places/stocking/preview/rows';
import { newHoard } from '@/lib/places/stocking/preview/treasure';
import { trapOf } from '@/lib/places/stocking/roll-room';
import type { Group } from '@/lib/prep/records/group';
import type { Hoard } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Previewed } from '@/lib/prep/records/stocking';
import type { Trap } from '@/lib/prep/records/trap';
import { useDesk } from '../../desk';
import { HoardDialog } from '../../hoards/hoard-dialog';
import { GroupDialog } from '../../roster/edit/group-dialog';
import { TrapDialog } from '../../traps/trap-dialog';
import { useKit } from '../use-kit';
import { useStocking } from '../use-stocking';

export type DialogPart = 'group' | 'hoard' | 'trap';

interface PartDialogProps {
  part: DialogPart;
  room: Room;
  rolled: Previewed;
  onClose(): void;
}

/** The usual editor of a group, a hoard or a trap, saving to the preview. */
export function PartDialog({ part, room, rolled, onClose }: PartDialogProps): ReactElement | null {
  const { site, state } = useDesk();
  const { stocking, save } = useStocking();
  const kit = useKit()?.();
  if (!kit) return null;

  function onSave(record: Group | Hoard | Trap): boolean {
    const placed = placing(stocking, rowsOf(site, state, stocking), room.id, record);
    if ('stocking' in placed) return save(`the ${part} in ${roomTitle(room)}`, placed.stocking);
    notify(placed.refusal);
    return false;
  }

  const shared = { onSave, onClose };
  if (part === 'group') {
    return <GroupDialog {...shared} roomId={room.id} group={rolled.group ?? undefined} />;
  }
  if (part === 'hoard') {
    const hoard = rolled.hoard ?? newHoard(kit, rolled, 0);
    return hoard && <HoardDialog {...shared} hoard={hoard} isNew={!rolled.hoard} />;
  }
  const job = { ...kit, room, working: [], problems: new Set<string>() };
  const roll = (): Trap => trapOf(job, rolled.hoard !== null);
  return <TrapDialog {...shared} trap={rolled.trap ?? roll()} isNew={!rolled.trap} roll={roll} />;
}
