'use client';

import { useState, type ReactElement } from 'react';
import { DifficultyChip } from '@/components/prep/fights/difficulty-chip';
import { useOutlook } from '@/components/prep/fights/use-outlook';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { counted } from '@/lib/engine/words';
import { planRoomFight } from '@/lib/places/room-fight';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { JoinerRow } from './joiner-row';
import { farJoiners, nearJoiners, type Arrival, type Joiner } from './joiners';

interface RoomFightDialogProps {
  room: Room;
  onClose(): void;
}

/** The usual start of a fight, beside who joins it and when. */
export function RoomFightDialog({ room, onClose }: RoomFightDialogProps): ReactElement {
  const { site } = useDesk();
  const { state } = useTable();
  const sessionId = useTonight()?.id;
  const [chosen, setChosen] = useState<ReadonlyMap<string, Arrival>>(new Map());

  function asChosen(joiner: Joiner): Joiner {
    const arrival = chosen.get(joiner.resident.group.id);
    return arrival === undefined ? joiner : { ...joiner, arrival };
  }

  const near = nearJoiners(site, state, room.id).map(asChosen);
  const far = farJoiners(site, state, room.id).map(asChosen);
  const joining = [...near, ...far].flatMap(({ resident, arrival }) =>
    arrival === 'out' ? [] : { groupId: resident.group.id, round: arrival },
  );
  const planned = planRoomFight(site, state, room, joining);
  const { outlooks, opening } = useOutlook(planned);

  const listOf = (joiners: Joiner[]): ReactElement => (
    <ul>
      {joiners.map((joiner) => (
        <JoinerRow
          key={joiner.resident.group.id}
          joiner={joiner}
          onChange={(arrival) => setChosen(new Map(chosen).set(joiner.resident.group.id, arrival))}
        />
      ))}
    </ul>
  );

  return (
    <StartFightDialog
      planned={planned}
      sessionId={sessionId}
      begin={(typed) => ({ type: 'room.fight', roomId: room.id, joining, ...typed })}
      obstacle={planned.roster.length === 0 ? 'Have one group there from the start.' : undefined}
      onClose={onClose}
      beside={
        <section aria-label="Who joins">
          <div className="flex min-h-6 items-center justify-between gap-2">
            <h3 className="label">Who joins, and when</h3>
            <DifficultyChip outlooks={outlooks} opening={opening} />
          </div>
          {!near.some(({ steps }) => steps === 0) && (
            <p className="text-soft text-[13px]">
              Nobody is in the room, so a group comes in to begin it.
            </p>
          )}
          {listOf(near)}
          {far.length > 0 && (
            <details open={near.length === 0 || far.some(({ resident }) => resident.isAlerted)}>
              <summary className="text-soft py-0.5">
                {counted(far.length, 'group')} out of earshot, or shut out
              </summary>
              {listOf(far)}
            </details>
          )}
        </section>
      }
    />
  );
}
