'use client';

import { useEffect, type ReactElement } from 'react';
import { frameOf } from '@/lib/places/draw/reshape';
import { sidesOf } from '@/lib/places/map/shapes';
import { useDesk } from '../desk';
import { isShapeTool, setKit, useKit } from './kit';
import { Ghost, Overlap } from './marks';
import { ToolMarks } from './tool-marks';
import { useNudge } from './use-nudge';
import { useIsOnGrid, useOverlaps } from './use-picture-state';
import { usePress } from './use-press';
import { outlineOf, useToolGestures, type Hold } from './use-tool-gestures';

/** As far as a map reaches from its corner, in squares. */
const FAR = 10_000;

function cursorOver(hold: Hold | null): string {
  if (!hold) return 'grab';
  if (hold.kind !== 'room' || hold.grip.on === 'corner') return 'crosshair';
  if (hold.grip.on === 'floor') return 'move';
  const [start, end] = sidesOf(frameOf(hold.room.outline))[hold.grip.place]!;
  return Math.abs(start[0] - end[0]) > Math.abs(start[1] - end[1]) ? 'ns-resize' : 'ew-resize';
}

export function DrawLayer(): ReactElement {
  const { level, room } = useDesk();
  const { tool, fromId, wayId } = useKit();
  const isOnGrid = useIsOnGrid();
  const overlaps = useOverlaps();
  const gestures = useToolGestures(isOnGrid);
  const { drag, hover, handlers } = usePress(gestures);
  const isNudgeable = tool === 'select' && !wayId && !drag && room?.outline.length;
  const nudged = useNudge(isNudgeable ? room : undefined, isOnGrid);

  // Corners clicked on one level mean nothing on the next, and an open room is not an exit.
  useEffect(() => setKit({ points: [] }), [level.id]);
  useEffect(() => setKit({ wayId: null }), [level.id, room?.id]);

  const ghost = nudged ?? (drag ? outlineOf(drag, isOnGrid) : []);
  const isAiming = hover && (isShapeTool(tool) || fromId);
  const cursor = isAiming
    ? 'crosshair'
    : cursorOver(drag?.hold ?? (hover && gestures.holdAt(hover)));

  return (
    <g aria-hidden className="print:hidden">
      <g pointerEvents="none">
        {overlaps.map(([one, other]) => (
          <Overlap key={one.id + other.id} one={one.outline} other={other.outline} />
        ))}
        {ghost.length > 0 ? (
          <Ghost outline={ghost} />
        ) : (
          <ToolMarks
            pointer={hover?.at}
            isOnGrid={isOnGrid}
            joining={drag?.hold.kind === 'join' ? drag.hold.room : undefined}
          />
        )}
      </g>
      <rect
        x={-FAR}
        y={-FAR}
        width={2 * FAR}
        height={2 * FAR}
        fill="none"
        pointerEvents="all"
        cursor={cursor}
        {...handlers}
      />
    </g>
  );
}
