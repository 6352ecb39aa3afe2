'use client';

import { Swords } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useResume } from '@/components/prep/fights/resume-button';
import { Button } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTablePart } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { RoomFightDialog } from './room-fight-dialog';

export function useFightIn(roomId: string | null): Fight | undefined {
  return useTablePart(({ table }) =>
    table.state.fights.find(({ place }) => place?.roomId === roomId),
  );
}

interface FightButtonProps {
  room: Room;
  hasKey: boolean;
  /** It is the thing to press next. */
  isNext?: boolean;
}

/** Starts a fight in a room, or goes back to the one that is open there. */
export function FightButton({ room, hasKey, isNext }: FightButtonProps): ReactElement {
  const { isDrawing } = useDesk();
  const { whenSaved } = usePrepActions();
  const open = useFightIn(room.id);
  const resume = useResume();
  const [isStarting, setStarting] = useState(false);
  const isKeyed = hasKey && !isDrawing;

  async function press(): Promise<void> {
    if (open) return resume(open.id);
    // The server reads the roster from the prep, which may have been edited a moment ago.
    await whenSaved();
    setStarting(true);
  }

  useHotkeys({ x: isKeyed ? () => void press() : undefined });
  return (
    <>
      <Button
        icon={Swords}
        tone={isNext ? 'go' : 'plain'}
        hotkey={isKeyed ? 'x' : undefined}
        onClick={press}
      >
        {open ? 'Resume' : 'Fight'}
      </Button>
      {isStarting && <RoomFightDialog room={room} onClose={() => setStarting(false)} />}
    </>
  );
}
