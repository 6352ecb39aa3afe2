import clsx from 'clsx';
import { BookOpen, Dices, Lock, LockOpen } from 'lucide-react';
import { memo, useEffect, useRef, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { partsOf, PARTS } from '@/lib/places/key/parts';
import { roomTitle } from '@/lib/places/site';
import type { PreviewRow } from '@/lib/places/stocking/preview/rows';
import { isSame } from '@/lib/prep/change';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { RealLines, RolledLines } from './content-lines';
import { OpenRoom } from './open-room';
import type { PreviewActions } from './use-room-actions';

interface KeyRowProps {
  row: PreviewRow;
  isOpen: boolean;
  isStocked: boolean;
  actions: PreviewActions;
}

function statusWords({ status, rolled, traps, past }: PreviewRow, isStocked: boolean): string {
  const isEmpty =
    traps.length + past.length === 0 && !rolled?.group && !rolled?.hoard && !rolled?.trap;
  if (status === 'rolled' || isStocked) return isEmpty && status !== 'occupied' ? 'Empty' : '';
  return { waiting: 'Not rolled yet', occupied: 'Placed already', leftOut: 'Left out' }[status];
}

/** An entry that has creatures or treasure in words alone is still rolled for, so that is said. */
function writingWords(room: Room): string {
  const stocked: string[] = [PARTS.creatures, PARTS.treasure, PARTS.traps];
  const part = partsOf(room).find(({ name }) => stocked.includes(name));
  return part ? `Your entry has ${part.name.toLowerCase()}` : 'Your entry';
}

function EntryButton({ room }: { room: Room }): ReactElement {
  const { openRoom } = useDesk();
  return <IconButton icon={BookOpen} label="Open its entry" onClick={() => openRoom(room.id)} />;
}

function Row({ row, isOpen, isStocked, actions }: KeyRowProps): ReactElement {
  const { room, status, rolled } = row;
  const title = roomTitle(room);
  const item = useRef<HTMLLIElement>(null);
  const isRolledFor = status === 'rolled' || status === 'waiting';
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);

  return (
    <li
      ref={item}
      aria-label={title}
      onClick={() => actions.select(room.id)}
      className={clsx(
        'scroll-mt-9 border-b border-l-2 pr-2 pl-2.5 text-[13px] leading-5',
        isOpen ? 'border-l-amber bg-amber/6' : 'hover:bg-panel cursor-pointer border-l-transparent',
      )}
    >
      <div className="flex min-h-8 items-center gap-1.5">
        <button
          type="button"
          aria-label={title}
          aria-expanded={isOpen}
          className="flex min-h-6 min-w-0 items-center gap-2 text-left"
        >
          <span
            className={clsx(
              'min-w-6 shrink-0 rounded-full px-1 text-center text-xs leading-5 font-bold tabular-nums',
              isOpen ? 'bg-amber text-on-amber' : 'bg-raised',
            )}
          >
            {room.key}
          </span>
          <span className="truncate text-sm font-medium">{room.name}</span>
        </button>
        {isRolledFor && room.markdown.trim() && (
          <Chip title="Stocking adds to what you wrote, and changes none of it.">
            {writingWords(room)}
          </Chip>
        )}
        <span className="text-faint ml-auto shrink-0 text-xs">{statusWords(row, isStocked)}</span>
        {/* These leave the selection alone, so that the row stays under the pointer. */}
        <span className="flex shrink-0" onClick={(event) => event.stopPropagation()}>
          {isOpen && <EntryButton room={room} />}
          {rolled && (
            <IconButton
              icon={rolled.isLocked ? Lock : LockOpen}
              label={`Lock ${title}`}
              aria-pressed={rolled.isLocked}
              className="text-faint aria-pressed:text-amber aria-pressed:bg-amber/12"
              onClick={() => actions.toggleLock(row)}
            />
          )}
          {isRolledFor && (
            <IconButton
              icon={Dices}
              label={`${rolled ? 'Reroll' : 'Roll'} ${title}`}
              className={clsx(rolled?.isLocked && 'opacity-40')}
              onClick={() => actions.reroll(row)}
            />
          )}
        </span>
      </div>
      <div className="-mt-0.5 grid grid-cols-1 gap-0.5 pb-1.5 pl-8 empty:hidden">
        <RealLines row={row} />
        {isOpen ? (
          <OpenRoom row={row} actions={actions} />
        ) : (
          rolled && <RolledLines rolled={rolled} />
        )}
      </div>
    </li>
  );
}

/** Each edit makes the whole preview anew, so rows are compared by what they hold. */
export const KeyRow = memo(
  Row,
  (before, after) =>
    before.isOpen === after.isOpen &&
    before.isStocked === after.isStocked &&
    before.actions === after.actions &&
    isSame(before.row, after.row),
);
