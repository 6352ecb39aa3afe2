'use client';

import clsx from 'clsx';
import { BellRing } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTablePart } from '@/lib/client/use-table';
import type { Alarm } from '@/lib/engine/state/site';
import { counted } from '@/lib/engine/words';
import { TURN_MINUTES } from '@/lib/places/clock';
import { useDesk } from '../../desk';
import { hearersOf } from '../group-words';
import { RoomButton } from '../room-button';
import { useSiteSend } from '../use-site-send';

export function AlarmLine({ alarm }: { alarm: Alarm }): ReactElement {
  const { site, state, residents, isDrawing } = useDesk();
  const { id: siteId, alarmTurns } = site.record;
  const send = useSiteSend();
  const minutes = useTablePart(({ table }) => table.state.clock.minutes);
  const room = site.room(alarm.roomId);
  const hearers = hearersOf(site, residents, alarm.roomId, state.partyRoomId);
  const turnsLeft = Math.max(1, Math.ceil(alarmTurns - (minutes - alarm.raisedAt) / TURN_MINUTES));
  const isHeard = residents.some(({ isAlerted }) => isAlerted);
  const isKeyed = room !== undefined && !isDrawing;
  const spread = (): void => void send({ type: 'alarm.spread', siteId });
  useHotkeys({ a: isKeyed ? ({ repeat }) => repeat || spread() : undefined });

  return (
    <section
      aria-label="Alarm"
      className="bg-amber/10 flex items-center gap-2 border-b px-3 py-1.5"
    >
      <BellRing aria-hidden size={16} className="text-amber shrink-0" />
      <div className="min-w-0 grow">
        <p>
          <b>Alarm in {room ? <RoomButton room={room} /> : 'a room that is gone'}</b>{' '}
          <span className="text-soft text-[13px]">
            carries {counted(alarm.reach, 'exit')} · {counted(turnsLeft, 'turn')} left
          </span>
        </p>
        <p
          tabIndex={hearers.length > 4 ? 0 : undefined}
          className="text-soft max-h-14 overflow-y-auto text-[13px] wrap-anywhere"
        >
          {hearers.length === 0 && `Nobody ${isHeard ? 'else ' : ''}has heard it yet.`}
          {hearers.map(({ resident: { group }, doing, isComing }, place) => (
            <Fragment key={group.id}>
              {place > 0 && ' · '}
              <span className={clsx(isComing && 'text-ink')}>
                <b>{group.name}</b> {doing}
              </span>
            </Fragment>
          ))}
        </p>
      </div>
      <Button hotkey={isKeyed ? 'a' : undefined} disabled={!room} onClick={spread}>
        Spread
      </Button>
      <Button tone="quiet" onClick={() => void send({ type: 'alarm.end', siteId })}>
        Stand down
      </Button>
    </section>
  );
}
