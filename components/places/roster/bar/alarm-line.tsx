'use client';

import clsx from 'clsx';
import { BellRing } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTablePart } from '@/lib/client/use-table';
import type { Alarm } from '@/lib/engine/state/site';
import { counted, listOf } from '@/lib/engine/words';
import { TURN_MINUTES } from '@/lib/places/clock';
import { isOnSecondRoster } from '@/lib/places/roster';
import { useDesk } from '../../desk';
import { byDoing, exitsAway, hearersOf } from '../group-words';
import { RoomButton } from '../room-button';
import { useSiteSend } from '../use-site-send';

export function AlarmLine({ alarm }: { alarm: Alarm }): ReactElement {
  const { site, state, residents, isDrawing } = useDesk();
  const { id: siteId, alarmTurns, secondRoster } = site.record;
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
      className="bg-amber/10 flex flex-wrap items-center gap-x-2 border-b px-3 py-1"
    >
      <BellRing aria-hidden size={16} className="text-amber shrink-0" />
      <p className="min-w-0 flex-1 basis-48">
        <b>Alarm in {room ? <RoomButton room={room} /> : 'a room that is gone'}</b>{' '}
        <span className="text-soft text-[13px]">
          heard {exitsAway(alarm.reach)} · {counted(turnsLeft, 'turn')} left
        </span>
      </p>
      {secondRoster && !isOnSecondRoster(site, state) && (
        <Button
          tone="quiet"
          title={`Send every group to its post under the roster “${secondRoster}”`}
          className="px-1.5!"
          onClick={() => void send({ type: 'site.roster', siteId, isSecond: true })}
        >
          <span className="max-w-32 truncate">Switch to {secondRoster}</span>
        </Button>
      )}
      <Button hotkey={isKeyed ? 'a' : undefined} disabled={!room} onClick={spread}>
        Spread
      </Button>
      <Button
        tone="quiet"
        className="px-1.5!"
        onClick={() => void send({ type: 'alarm.end', siteId })}
      >
        Stand down
      </Button>
      <p
        tabIndex={hearers.length > 4 ? 0 : undefined}
        className="text-soft max-h-14 w-full pl-6 overflow-y-auto text-[13px] wrap-anywhere"
      >
        {hearers.length === 0 && `Nobody ${isHeard ? 'else ' : ''}has heard it yet.`}
        {byDoing(hearers).map(({ names, doing, isComing }, place) => (
          <Fragment key={place}>
            {place > 0 && ' · '}
            <span className={clsx(isComing && 'text-ink')}>
              <b>{listOf(names)}</b> {doing}
            </span>
          </Fragment>
        ))}
      </p>
    </section>
  );
}
