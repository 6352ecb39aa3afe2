// What the tools draw over the map. Sizes are in pixels, so that they hold at any zoom.
import clsx from 'clsx';
import { useId, type ReactElement } from 'react';
import { outlineProblem, withoutRepeats } from '@/lib/places/draw/outlines';
import { frameOf } from '@/lib/places/draw/reshape';
import { boundsOf } from '@/lib/places/map/shapes';
import type { Point } from '@/lib/prep/records/room';
import { useMapView } from '../map/map-view';

interface LineProps {
  points: Point[];
  isClosed?: boolean;
  isDashed?: boolean;
  isWrong?: boolean;
}

/** Edged in the page's colour, so that it shows on a picture of any shade. */
export function Line({ points, isClosed, isDashed, isWrong }: LineProps): ReactElement {
  const { scale } = useMapView();
  const Shape = isClosed ? 'polygon' : 'polyline';
  return (
    <g className={isWrong ? 'text-red' : 'text-amber'} fill="none" strokeLinejoin="round">
      <Shape points={points.join(' ')} strokeWidth={4.5 / scale} className="stroke-page/70" />
      <Shape
        points={points.join(' ')}
        strokeWidth={2 / scale}
        strokeDasharray={isDashed ? 6 / scale : undefined}
        className={clsx('stroke-current', isClosed && !isDashed && 'fill-current/20')}
      />
    </g>
  );
}

export function Dots({ points, radius = 4.5 }: { points: Point[]; radius?: number }): ReactElement {
  const { scale } = useMapView();
  return (
    <g className="fill-amber stroke-page" strokeWidth={1.5 / scale}>
      {points.map(([x, y], place) => (
        <circle key={place} cx={x} cy={y} r={radius / scale} />
      ))}
    </g>
  );
}

export function Handles({ outline }: { outline: Point[] }): ReactElement {
  const frame = frameOf(outline);
  return (
    <>
      {frame !== outline && <Line points={frame} isClosed isDashed />}
      <Dots points={frame} />
    </>
  );
}

function squares(length: number): number {
  return Math.round(length * 10) / 10;
}

/** An outline that is not saved yet, with its size. It is red if it would be refused. */
export function Ghost({ outline }: { outline: Point[] }): ReactElement {
  const { scale } = useMapView();
  const { left, top, right, bottom } = boundsOf(outline);
  return (
    <>
      <Line points={outline} isClosed isWrong={outlineProblem(withoutRepeats(outline)) !== null} />
      <text
        transform={`translate(${(left + right) / 2} ${bottom}) scale(${1 / scale})`}
        y={18}
        textAnchor="middle"
        strokeWidth={4}
        paintOrder="stroke"
        className="fill-ink stroke-page text-xs font-semibold tabular-nums"
      >
        {squares(right - left)} × {squares(bottom - top)}
      </text>
    </>
  );
}

export function Overlap({ one, other }: { one: Point[]; other: Point[] }): ReactElement {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <polygon points={one.join(' ')} />
      </clipPath>
      <polygon points={other.join(' ')} clipPath={`url(#${id})`} className="fill-red/70" />
    </>
  );
}
