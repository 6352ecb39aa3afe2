import type { ReactElement, ReactNode } from 'react';
import { pathThrough } from '@/lib/places/draw/passages';
import { snap, snapBend } from '@/lib/places/draw/points';
import { traceOf } from '@/lib/places/draw/way-at';
import { centreOf } from '@/lib/places/map/shapes';
import type { Point, Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useMapView } from '../map/map-view';
import { useKit } from './kit';
import { Dots, Handles, Line } from './marks';

interface MarksProps {
  pointer: Point | undefined;
  isOnGrid: boolean;
}

function JoinMarks({ from, pointer, isOnGrid }: MarksProps & { from?: Room }): ReactElement {
  const { points } = useKit();
  const { roomAt } = useMapView();
  const over = pointer && roomAt(pointer);

  function lineFrom({ outline }: Room): Point[] {
    if (pointer && !over && points.length > 0) {
      return pathThrough(outline, [...points, snapBend(pointer, isOnGrid)], null);
    }
    const to = over && over !== from ? over.outline : null;
    if (points.length > 0) return pathThrough(outline, points, to);
    return pointer ? [centreOf(outline), to ? centreOf(to) : pointer] : [];
  }

  return (
    <>
      {from && <Line points={from.outline} isClosed />}
      {over && over !== from && <Line points={over.outline} isClosed />}
      {from && <Line points={lineFrom(from)} isDashed />}
      {from && <Dots points={points} />}
    </>
  );
}

/** What is selected, or half drawn. `joining` is the room that a join is being dragged from. */
export function ToolMarks({ joining, ...marks }: MarksProps & { joining?: Room }): ReactNode {
  const { site, level, room } = useDesk();
  const { tool, points, fromId, wayId } = useKit();
  const way = wayId && !joining && site.ways.find(({ id }) => id === wayId);

  if (way) {
    const { doors, path } = traceOf(site, way, level.id);
    return (
      <>
        <Line points={path} />
        <Dots points={doors} radius={6} />
      </>
    );
  }
  if (tool === 'select') return room && <Handles outline={room.outline} />;
  if (tool === 'join') {
    const from = joining ?? site.room(fromId);
    const isHere = from && site.levelOf(from).id === level.id;
    return <JoinMarks from={isHere ? from : undefined} {...marks} />;
  }
  const next = marks.pointer ? [snap(marks.pointer, marks.isOnGrid)] : [];
  return (
    <>
      <Line points={[...points, ...next]} />
      <Dots points={[...points, ...next]} radius={3.5} />
      <Dots points={points.slice(0, 1)} radius={6.5} />
    </>
  );
}
