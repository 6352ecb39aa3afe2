'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Kbd } from '@/components/ui/kbd';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { sortInPlay } from '@/lib/places/delve/doors';
import { directionOf, exitsOf, exitWords, nameBeyond } from '@/lib/places/key/exit-words';
import { farEnd, type Way } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { TrapAhead } from '../traps/trap-ahead';
import { partyDigits } from './exit-digits';
import { EXITS_ID } from './exits';
import { useGoThrough } from './use-go-through';

function showList(): void {
  document.getElementById(EXITS_ID)?.scrollIntoView({ block: 'start' });
}

interface StripExitProps {
  room: Room;
  way: Way;
  digit: string | undefined;
}

function StripExit({ room, way, digit }: StripExitProps): ReactElement {
  const { site, state } = useDesk();
  const go = useGoThrough(room);
  // A key that is held down would march the party through room after room.
  useHotkeys(digit ? { [digit]: ({ repeat }) => repeat || go(way) } : {});
  const sort = [sortInPlay(way, state).toLowerCase(), directionOf(way, room)]
    .filter(Boolean)
    .join(', ');
  const does = digit ? 'The party goes through' : 'Show it in the list';
  return (
    <button
      type="button"
      title={`${exitWords(site, way, room)}. ${does}.`}
      aria-keyshortcuts={digit}
      onClick={({ currentTarget }) => {
        // Or Enter, which shows the next room's box, would press this again.
        currentTarget.blur();
        if (digit) go(way);
        else showList();
      }}
      className="hover:bg-raised flex h-6 max-w-full items-center gap-1.5 rounded-md px-1.5 whitespace-nowrap -outline-offset-2!"
    >
      {digit && (
        <span className="text-amber flex">
          <Kbd>{digit}</Kbd>
        </span>
      )}
      <b className="truncate font-semibold">{nameBeyond(site, way, room)}</b>{' '}
      <span className={clsx(way.exit.isSecret ? 'text-amber' : 'text-soft')}>{sort}</span>
      <TrapAhead roomId={farEnd(way, room.id)?.id} />
    </button>
  );
}

/** The open room's exits, which stay in view under its entry however long that is. */
export function ExitStrip({ room }: { room: Room }): ReactElement | null {
  const desk = useDesk();
  const digits = partyDigits(desk);
  const ways = exitsOf(desk.site, room);
  if (ways.length === 0) return null;
  return (
    <div
      role="group"
      aria-label="Ways out"
      className="bg-panel flex max-h-26 shrink-0 flex-wrap gap-x-1 overflow-y-auto border-t px-4 py-1 text-[13px]"
    >
      {ways.map((way) => (
        <StripExit key={way.id} room={room} way={way} digit={digits.get(way)} />
      ))}
    </div>
  );
}
