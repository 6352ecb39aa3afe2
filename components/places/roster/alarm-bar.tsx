'use client';

import clsx from 'clsx';
import { useLayoutEffect, useRef, type ReactElement, type RefObject } from 'react';
import { useSettings } from '@/lib/client/use-settings';
import { EncounterLine } from '../delve/encounter-line';
import { useDelve } from '../delve/use-delve';
import { useDesk } from '../desk';
import { DueLine } from '../restock/due-line';
import { AlarmLine } from './bar/alarm-line';
import { MeetingLine } from './bar/meeting-line';
import { MoveStrip } from './bar/move-strip';
import { PickGroupButton } from './bar/pick-group-button';
import { TurnButton } from './bar/turn-button';
import { FightButton, usePreparedFight } from './fight/fight-button';
import { standingIn } from './group-words';
import { RaiseAlarmButton } from './raise-alarm-button';
import { useNews } from './use-news';

/** While it is held, the element is no shorter than it last was. */
function useHeldHeight(isHeld: boolean): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => {
    if (!element.current) return;
    element.current.style.minHeight = isHeld && height.current ? `${height.current}px` : '';
    if (!isHeld) height.current = element.current.offsetHeight;
  });
  return element;
}

/** The site in play: time passing, what that did, the alarm, and who has met the party. */
export function AlarmBar(): ReactElement {
  const { site, state, residents, view, room, groupId } = useDesk();
  const news = useNews().join(' · ');
  const picked = residents.find(({ group }) => group.id === groupId);
  const line = useHeldHeight(picked !== undefined);
  const partyRoom = site.room(state.partyRoomId);
  // The keys belong to the room whose entry is open, and with none open to the party's.
  const entry = view === 'map' ? room : undefined;
  const prepared = usePreparedFight(entry ? undefined : partyRoom);
  const isAlone = standingIn(residents, state.partyRoomId).length === 0;
  const { turn } = useDelve();
  const { movesTakeATurn } = useSettings().settings.delve;
  const isUntimed = partyRoom !== undefined && turn === 0 && news === '' && !movesTakeATurn;

  return (
    <div className="shrink-0 print:hidden">
      {/* A picked group takes this line over, so that its token stays under the pointer. */}
      <div
        ref={line}
        className={clsx('flex min-h-10 items-center gap-1.5 border-b px-3', picked && 'bg-panel')}
      >
        <TurnButton isHidden={picked !== undefined} />
        {picked && <MoveStrip resident={picked} />}
        <p
          role="status"
          aria-label="Just now"
          title={news}
          className={
            picked
              ? 'sr-only'
              : 'text-soft my-0.5 line-clamp-5 min-w-0 flex-1 px-1 text-[13px] leading-4'
          }
        >
          {news}
        </p>
        {isUntimed && !picked && (
          <p className="text-faint min-w-0 flex-100 truncate text-[13px]">
            Moves and fights spend no time by themselves.
          </p>
        )}
        {partyRoom && !entry && !state.alarm && residents.length > 0 && (
          <RaiseAlarmButton hasKey room={partyRoom} />
        )}
        {partyRoom && prepared && isAlone && <FightButton hasKey room={partyRoom} />}
        <PickGroupButton />
      </div>
      <DueLine />
      <EncounterLine />
      {state.alarm && <AlarmLine alarm={state.alarm} />}
      {partyRoom && <MeetingLine room={partyRoom} hasKey={!entry || entry === partyRoom} />}
    </div>
  );
}
