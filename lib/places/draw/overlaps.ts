import type { Point, Room } from '@/lib/prep/records/room';
import type { Bounds } from '../map/drawing';
import { boundsOf, crossingsAt } from '../map/shapes';

/** In squares. Outlines drawn by hand along one wall share a sliver, which no player would miss. */
const LEAST_THICKNESS = 0.15;
const LEAST_AREA = 0.1;
const ROWS = 32;

interface Placed extends Bounds {
  room: Room;
}

/** The stretches of one row that lie inside an outline. */
function spansAt(outline: Point[], y: number): [number, number][] {
  const walls = crossingsAt(outline, y);
  return walls.flatMap((x, place) => (place % 2 === 0 ? [[x, walls[place + 1]!]] : []));
}

function isOverlap(one: Placed, other: Placed): boolean {
  const top = Math.max(one.top, other.top);
  const height = Math.min(one.bottom, other.bottom) - top;
  if (height < LEAST_THICKNESS) return false;
  let area = 0;
  for (let row = 0.5; row < ROWS; row++) {
    const y = top + (height * row) / ROWS;
    for (const [left, right] of spansAt(one.room.outline, y)) {
      for (const [otherLeft, otherRight] of spansAt(other.room.outline, y)) {
        const width = Math.min(right, otherRight) - Math.max(left, otherLeft);
        if (width >= LEAST_THICKNESS) area += (width * height) / ROWS;
      }
    }
  }
  return area >= LEAST_AREA;
}

/** Pairs of rooms that claim the same floor, from left to right, up to as many as are wanted. */
export function overlapsAmong(rooms: readonly Room[], most = Infinity): [Room, Room][] {
  const placed = rooms
    .filter(({ outline }) => outline.length > 0)
    .map((room) => ({ room, ...boundsOf(room.outline) }))
    .sort((one, other) => one.left - other.left);
  const pairs: [Room, Room][] = [];
  for (const [place, one] of placed.entries()) {
    for (let next = place + 1; next < placed.length && pairs.length < most; next++) {
      const other = placed[next]!;
      if (other.left >= one.right) break;
      if (isOverlap(one, other)) pairs.push([one.room, other.room]);
    }
  }
  return pairs;
}
