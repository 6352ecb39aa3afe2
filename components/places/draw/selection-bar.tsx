import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EXIT_SORTS, type ExitSort } from '@/lib/places/draw/exit-sorts';
import { roomTitle } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { Bar, Choice } from './bar';
import { ExitBar } from './exit-bar';
import { isShapeTool, setKit, takeUp, useKit } from './kit';
import { RoomBar } from './room-bar';
import { useMapEdits } from './use-map-edits';

function JoinBar(): ReactElement {
  const { site } = useDesk();
  const { sort, fromId } = useKit();
  const { join } = useMapEdits();
  const from = site.room(fromId);
  return (
    <Bar aria-label="New exit">
      {Object.entries(EXIT_SORTS).map(([id, { name }]) => (
        <Choice key={id} isChosen={id === sort} onClick={() => setKit({ sort: id as ExitSort })}>
          {name}
        </Choice>
      ))}
      {from && (
        <>
          <Button hotkey="Enter" onClick={() => join(from, null)}>
            Lead outside
          </Button>
          <Button tone="quiet" hotkey="Esc" onClick={() => takeUp('join')}>
            Cancel
          </Button>
        </>
      )}
    </Bar>
  );
}

/** The keys of the outline tool, for a GM who has no keyboard. */
function CornersBar(): ReactElement {
  const { points } = useKit();
  const { drawShape } = useMapEdits();
  return (
    <Bar aria-label="New outline">
      <Button hotkey="Enter" disabled={points.length < 3} onClick={() => drawShape(points)}>
        Close it
      </Button>
      <Button
        tone="quiet"
        hotkey="Backspace"
        onClick={() => setKit({ points: points.slice(0, -1) })}
      >
        Back a corner
      </Button>
      <Button tone="quiet" hotkey="Esc" onClick={() => takeUp('outline')}>
        Cancel
      </Button>
    </Bar>
  );
}

function UnplacedBar({ room }: { room: Room }): ReactElement {
  const { openRoom } = useDesk();
  const isReady = isShapeTool(useKit().tool);
  return (
    <Bar aria-label="Selected room">
      <p role="status" className="flex min-w-0 gap-1 px-1.5">
        {isReady && 'The next shape is for '}
        <b className="text-amber max-w-56 truncate">{roomTitle(room)}</b>
        {!isReady && ' is not on the map.'}
      </p>
      {isReady ? (
        <Button onClick={() => openRoom(null)}>Draw a new room instead</Button>
      ) : (
        <Button onClick={() => takeUp('rectangle')}>Outline it</Button>
      )}
    </Bar>
  );
}

/** The controls for whatever is selected, or is half drawn. */
export function SelectionBar({ isOnGrid }: { isOnGrid: boolean }): ReactNode {
  const { site, room: open } = useDesk();
  const { tool, points, wayId, namingId } = useKit();
  const way = wayId && site.ways.find(({ id }) => id === wayId);
  // A new room takes typing at once, before the address has caught up and opened it.
  const room = site.room(namingId) ?? open;

  if (way) return <ExitBar way={way} />;
  if (tool === 'join') return <JoinBar />;
  if (points.length > 0) return <CornersBar />;
  if (!room) return null;
  if (room.outline.length === 0) return <UnplacedBar room={room} />;
  return (
    <RoomBar
      key={room.id}
      room={room}
      isNew={room.id === namingId}
      isOnGrid={isOnGrid}
      onNamed={() => setKit({ namingId: null })}
    />
  );
}
