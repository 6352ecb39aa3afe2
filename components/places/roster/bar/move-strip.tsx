'use client';

import clsx from 'clsx';
import { Search, Undo2 } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { useSpareEscape } from '@/components/table/use-spare-escape';
import { Button, IconButton } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { residentsOf, type Resident } from '@/lib/places/roster';
import { roomTitle } from '@/lib/places/site';
import { useDesk } from '../../desk';
import { stepsFrom } from '../exits-for-groups';
import { canMove, isAway } from '../group-words';
import { RoomPicker } from '../room-picker';
import { useSiteSend } from '../use-site-send';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function whyItStays({ fightId, isWipedOut, room }: Resident): string {
  if (fightId) return 'cannot move until its fight ends';
  if (isWipedOut) return 'is wiped out';
  return room ? 'never leaves its room' : 'is not on the site';
}

/** The picked group's ways out, each on its digit. */
export function MoveStrip({ resident }: { resident: Resident }): ReactElement {
  const { site, view, level, isDrawing, openLevel, pickGroup } = useDesk();
  const { id: groupId, name } = resident.group;
  const send = useSiteSend();
  const [isChoosing, setChoosing] = useState(false);
  const letGo = useCallback(() => pickGroup(null), [pickGroup]);
  useSpareEscape(letGo);

  function follow(roomId: string | null): void {
    const room = site.room(roomId ?? resident.post.roomId);
    const levelId = room && site.levelOf(room).id;
    if (view === 'map' && levelId && levelId !== level.id) openLevel(levelId);
  }

  function moveTo(roomId: string | null): void {
    void send({ type: 'group.move', groupId, roomId });
    follow(roomId);
  }

  function leaveBy(digit: number): void {
    // Digits may be typed ahead, so each is read against where the one before left the group.
    void send(({ state }) => {
      const room = residentsOf(site, state).find(({ group }) => group.id === groupId)?.room;
      const step = room && stepsFrom(site, room).find((each) => each.digit === digit);
      if (!step) return null;
      follow(step.to.id);
      return { type: 'group.move', groupId, roomId: step.to.id };
    });
  }

  const isFree = canMove(resident);
  const keys = DIGITS.map((digit) => [digit, () => leaveBy(digit)]);
  useHotkeys(isFree && !isDrawing ? Object.fromEntries(keys) : {});

  return (
    <div
      role="group"
      aria-label={`Move ${name}`}
      className="flex min-w-0 flex-1 items-center gap-1"
    >
      <p className={clsx('mr-1 truncate', isFree && 'max-w-32 shrink-0')}>
        <b className="text-amber">{name}</b>{' '}
        <span className="text-soft">{isFree ? 'to' : whyItStays(resident)}</span>
      </p>
      {isFree && (
        <>
          <div className="flex min-w-0 gap-1 overflow-x-auto p-[3px] [scrollbar-width:thin]">
            {stepsFrom(site, resident.room).map(({ digit, to }) => (
              <Button
                key={digit}
                hotkey={String(digit)}
                title={roomTitle(to)}
                className="min-w-16 shrink! px-1.5!"
                onClick={() => moveTo(to.id)}
              >
                <span className="truncate">{roomTitle(to)}</span>
              </Button>
            ))}
          </div>
          <IconButton icon={Search} label="To any room" onClick={() => setChoosing(true)} />
          {isAway(resident) && (
            <IconButton icon={Undo2} label="Back to its post" onClick={() => moveTo(null)} />
          )}
        </>
      )}
      <Button tone="quiet" hotkey="Esc" className="ml-auto px-1.5!" onClick={letGo}>
        Done
      </Button>
      {isChoosing && (
        <RoomPicker
          title={`Move ${name}`}
          onPick={({ id }) => moveTo(id)}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}
