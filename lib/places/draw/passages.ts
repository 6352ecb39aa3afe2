// Passages that the GM lays by hand: from wall to wall, by way of the bends that they clicked.
import { clamp } from '@/lib/engine/numbers';
import type { Point } from '@/lib/prep/records/room';
import {
  boundsOf,
  centreOf,
  contains,
  distance,
  distanceToWalls,
  legsOf,
  meeting,
  sidesOf,
} from '../map/shapes';
import { closest, minus, nearestOnWall, partWay, plus, type Side } from './points';

/** A passage's end lies on a wall, give or take rounding, and is not inside the room for that. */
const WALL = 0.05;

function within(value: number, least: number, most: number): number {
  // Half a square in from the corners, so that the passage's whole width meets the wall.
  const margin = Math.min(0.5, (most - least) / 2);
  return clamp(value, least + margin, most - margin);
}

function wallsMet(outline: Point[], leg: Side): Point[] {
  return sidesOf(outline).flatMap((side) => {
    const share = meeting(...leg, side);
    return share === null ? [] : [partWay(leg, share)];
  });
}

/** From a room's wall up to a bend outside it, turning once if the bend faces no wall. */
function wayOutTo(outline: Point[], bend: Point): Point[] {
  const { left, top, right, bottom } = boundsOf(outline);
  const aim: Point = [within(bend[0], left, right), within(bend[1], top, bottom)];
  const elbows: Point[] = aim[0] !== bend[0] && aim[1] !== bend[1] ? [[bend[0], aim[1]]] : [];
  const last = elbows[0] ?? bend;
  const met = [aim, centreOf(outline)]
    .map((inside) => wallsMet(outline, [last, inside]))
    .find(({ length }) => length > 0);
  const door = closest(met ?? [], (point) => distance(point, last));
  return [door ?? nearestOnWall(outline, last), ...elbows];
}

/** With no room at the far end, it stops at its last bend. With no bends it finds its own way. */
export function pathThrough(from: Point[], bends: Point[], to: Point[] | null): Point[] {
  const [first, last] = [bends[0], bends.at(-1)];
  if (!first || !last) return [];
  const arrival = to ? wayOutTo(to, last).toReversed() : [];
  return [...wayOutTo(from, first), ...bends, ...arrival];
}

export function runsThrough(path: Point[], outline: Point[]): boolean {
  return legsOf(path).some((leg) => {
    const stops = [...leg, ...wallsMet(outline, leg)].sort(
      (one, other) => distance(one, leg[0]) - distance(other, leg[0]),
    );
    return legsOf(stops)
      .map((stretch) => partWay(stretch, 0.5))
      .some((at) => contains(outline, at) && distanceToWalls(outline, at) > WALL);
  });
}

/** How far a room has moved, if that is all that has happened to it. */
function shiftBetween(before: Point[], after: Point[]): Point | null {
  if (before.length !== after.length) return null;
  const by = minus(after[0]!, before[0]!);
  const isWhole = before.every((corner, place) => distance(plus(corner, by), after[place]!) < 0.01);
  return isWhole ? by : null;
}

/**
 * A path that starts at a room's wall, after the room has moved or changed shape. The door goes
 * with the wall, and the first bend slides to keep that leg straight. Empty if it is past mending.
 */
export function mendedStart(path: Point[], before: Point[], after: Point[]): Point[] {
  const [door, bend, ...rest] = path;
  if (!door || !bend || before.length === 0 || after.length === 0) return [];
  const shift = shiftBetween(before, after);
  const moved = shift ? plus(door, shift) : nearestOnWall(after, door);
  const slid: Point = [
    bend[0] === door[0] ? moved[0] : bend[0],
    bend[1] === door[1] ? moved[1] : bend[1],
  ];
  // With no bend, the next point is the other room's door, which must stay where it is.
  if (rest.length === 0 && distance(slid, bend) > 0) return [];
  const mended = [moved, slid, ...rest];
  const isWhole = distance(moved, slid) > 0 && !runsThrough(mended, after);
  return isWhole ? mended : [];
}
