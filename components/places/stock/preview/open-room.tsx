import { Ban, Dices, Lock, LockOpen, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import type { PreviewRow, RoomStatus } from '@/lib/places/stocking/preview/rows';
import { Folded } from '@/components/ui/folded';
import { counted } from '@/lib/engine/words';
import { RolledEditor } from './rolled-editor';
import type { PreviewActions } from './use-room-actions';

const EXPLAINED: Record<Exclude<RoomStatus, 'rolled'>, string> = {
  waiting: 'The next roll stocks this room.',
  occupied: 'The roll passes over a room with monsters or a hoard. Change them in its entry.',
  leftOut: 'The roll passes over a room that was left out, or that you have accepted.',
};

/** The selected room, with all that can be done to it. */
export function OpenRoom({
  row,
  actions,
}: {
  row: PreviewRow;
  actions: PreviewActions;
}): ReactElement {
  const { room, status, rolled } = row;
  const isRolledFor = status === 'rolled' || status === 'waiting';
  useHotkeys({
    R: ({ repeat }) => repeat || actions.reroll(row),
    K: ({ repeat }) => repeat || actions.toggleLock(row),
    X: ({ repeat }) => repeat || actions.toggleLeftOut(row),
  });

  return (
    <>
      {status !== 'rolled' && <p className="text-soft">{EXPLAINED[status]}</p>}
      <div className="my-1 flex flex-wrap items-center gap-1 empty:hidden">
        {isRolledFor && (
          <Button icon={Dices} hotkey="R" onClick={() => actions.reroll(row)}>
            {rolled ? 'Reroll' : 'Roll'}
          </Button>
        )}
        {rolled && (
          <Button
            icon={rolled.isLocked ? LockOpen : Lock}
            hotkey="K"
            onClick={() => actions.toggleLock(row)}
          >
            {rolled.isLocked ? 'Unlock' : 'Lock'}
          </Button>
        )}
        {status !== 'occupied' && (
          <Button
            icon={isRolledFor ? Ban : Undo2}
            hotkey="X"
            onClick={() => actions.toggleLeftOut(row)}
          >
            {isRolledFor ? 'Leave out' : 'Take back in'}
          </Button>
        )}
      </div>
      {/* Below the buttons, so that a reroll does not move them from under the pointer. */}
      {rolled && <RolledEditor room={room} rolled={rolled} />}
      {rolled && rolled.working.length > 0 && (
        <div className="mt-1.5 -mb-1.5">
          <Folded title="The working" gist={counted(rolled.working.length, 'step')}>
            <ol className="text-soft -my-1 tabular-nums wrap-anywhere">
              {rolled.working.map((step, place) => (
                <li key={place}>{step}</li>
              ))}
            </ol>
          </Folded>
        </div>
      )}
    </>
  );
}
