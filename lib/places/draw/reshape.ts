// Taking hold of a room's outline, and what pulling on it does.
import type { Point } from '@/lib/prep/records/room';
import { boundsOf, contains, distance, nearestOn, rectangle, sidesOf } from '../map/shapes';
import { boxBetween, isBox, isRound, roundIn } from './outlines';
import { closest, distanceTo, minus, plus, snap, type Side } from './points';

export type Grip = { on: 'floor' } | { on: 'corner' | 'side'; place: number };

export interface Pull {
  from: Point;
  to: Point;
  isOnGrid: boolean;
}

/** The shape that has the handles. A round room is sized by its box, and so stays round. */
export function frameOf(outline: Point[]): Point[] {
  return isRound(outline) ? rectangle(boundsOf(outline)) : outline;
}

export function gripAt(outline: Point[], point: Point, pointerReach: number): Grip | null {
  if (outline.length === 0) return null;
  const frame = frameOf(outline);
  const sides = sidesOf(frame);
  const places = [...frame.keys()];
  const isInside = contains(outline, point);
  // A small room would be all handles, with no floor left to move it by.
  const { left, top, right, bottom } = boundsOf(outline);
  const quarter = Math.min(right - left, bottom - top) / 4;
  const reach = isInside ? Math.min(pointerReach, quarter) : pointerReach;

  const corner = closest(places, (place) => distance(frame[place]!, point), reach);
  if (corner !== undefined) return { on: 'corner', place: corner };
  const side = closest(places, (place) => distanceTo(sides[place]!, point), reach);
  if (side !== undefined) return { on: 'side', place: side };
  return isInside ? { on: 'floor' } : null;
}

export function shifted(outline: readonly Point[], by: Point): Point[] {
  return outline.map((corner) => plus(corner, by));
}

/** A wall that runs with the grid moves straight in or out. A slanting one follows the pointer. */
function pulledSide([start, end]: Side, { from, to, isOnGrid }: Pull): Point {
  const [across, down] = minus(snap(plus(start, minus(to, from)), isOnGrid), start);
  return [start[1] === end[1] ? 0 : across, start[0] === end[0] ? 0 : down];
}

function pulledFrame(frame: Point[], grip: Grip, pull: Pull): Point[] {
  const step = minus(pull.to, pull.from);
  if (grip.on === 'floor') return shifted(frame, snap(step, pull.isOnGrid));
  if (grip.on === 'corner') {
    const corner = snap(plus(frame[grip.place]!, step), pull.isOnGrid);
    return isBox(frame)
      ? boxBetween(corner, frame[(grip.place + 2) % 4]!)
      : frame.with(grip.place, corner);
  }
  const by = pulledSide(sidesOf(frame)[grip.place]!, pull);
  const ends = [grip.place, (grip.place + 1) % frame.length];
  return frame.map((corner, place) => (ends.includes(place) ? plus(corner, by) : corner));
}

export function pulled(outline: Point[], grip: Grip, pull: Pull): Point[] {
  if (grip.on === 'floor' || !isRound(outline)) return pulledFrame(outline, grip, pull);
  return roundIn(pulledFrame(frameOf(outline), grip, pull));
}

/** A corner is taken away, and a side gains one. Null if there is nothing to be done there. */
export function withCornerToggled(
  outline: Point[],
  grip: Grip,
  point: Point,
  isOnGrid: boolean,
): Point[] | null {
  if (grip.on === 'floor' || isRound(outline)) return null;
  if (grip.on === 'corner') return outline.toSpliced(grip.place, 1);
  const corner = snap(nearestOn(...sidesOf(outline)[grip.place]!, point), isOnGrid);
  return outline.toSpliced(grip.place + 1, 0, corner);
}
