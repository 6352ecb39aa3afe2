'use client';

import { Swords } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useResume } from '@/components/prep/fights/resume-button';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { Button } from '@/components/ui/button';
import { usePrepActions, useRecordsWith } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable, useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import type { Fight } from '@/lib/engine/state/fight';
import { isAtLarge } from '@/lib/places/roster';
import { linkedIds } from '@/lib/prep/markdown';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import type { Room } from '@/lib/prep/records/room';
import { useHasWanderers } from '../../delve/use-delve';
import { useDesk } from '../../desk';
import { standingIn } from '../group-words';
import { preparedFightOf } from './prepared-fight';
import { RoomFightDialog } from './room-fight-dialog';

export function useFightIn(roomId: string | null): Fight | undefined {
  return useTablePart(({ table }) =>
    table.state.fights.find(({ place }) => place?.roomId === roomId),
  );
}

export function usePreparedFight(room: Room | undefined): PlannedFight | undefined {
  const prep = useRecordsWith(linkedIds(room?.markdown ?? ''));
  const { state } = useTable();
  return room && preparedFightOf(room, prep, state);
}

interface FightButtonProps {
  room: Room;
  hasKey: boolean;
  /** It is the thing to press next. */
  isNext?: boolean;
}

/**
 * Starts a fight in a room, or goes back to the one that is open there. With no group in the room
 * that is the fight which its entry places, and with both, each has a button.
 */
export function FightButton({ room, hasKey, isNext }: FightButtonProps): ReactElement {
  const { residents, isDrawing } = useDesk();
  const { whenSaved } = usePrepActions();
  const sessionId = useTonight()?.id;
  const prepared = usePreparedFight(room);
  const { fights } = useTable().state;
  const open = {
    groups: useFightIn(room.id),
    prepared: prepared && fights.findLast(({ plannedId }) => plannedId === prepared.id),
  };
  const resume = useResume();
  const [starting, setStarting] = useState<keyof typeof open>();
  const close = (): void => setStarting(undefined);
  // While wanderers wait, the key is theirs.
  const hasWanderers = useHasWanderers();
  const isKeyed = hasKey && !isDrawing && !hasWanderers;
  const hasGroups = open.groups !== undefined || standingIn(residents, room.id).some(isAtLarge);
  const first = prepared && !hasGroups ? 'prepared' : 'groups';

  async function press(which: keyof typeof open): Promise<void> {
    if (open[which]) return resume(open[which].id);
    // The server reads the roster from the prep, which may have been edited a moment ago.
    await whenSaved();
    setStarting(which);
  }

  useHotkeys({ x: isKeyed ? () => void press(first) : undefined });
  return (
    <>
      <Button
        icon={Swords}
        tone={isNext ? 'go' : 'plain'}
        hotkey={isKeyed ? 'x' : undefined}
        title={first === 'prepared' ? prepared?.name : undefined}
        onClick={() => press(first)}
      >
        {open[first] ? 'Resume' : 'Fight'}
      </Button>
      {prepared && hasGroups && (
        <Button title={prepared.name} onClick={() => press('prepared')}>
          <span className="max-w-44 truncate">
            {open.prepared ? 'Resume' : 'Start'} “{prepared.name}”
          </span>
        </Button>
      )}
      {starting === 'groups' && <RoomFightDialog room={room} onClose={close} />}
      {starting === 'prepared' && prepared && (
        <StartFightDialog planned={prepared} sessionId={sessionId} onClose={close} />
      )}
    </>
  );
}
