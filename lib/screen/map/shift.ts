import type { Bounds, Drawing } from '@/lib/places/map/drawing';
import type { Point } from '@/lib/prep/records/room';

/** The last digits of a difference would tell how large the two numbers were. */
function rounded(length: number): number {
  return Math.round(length * 1000) / 1000;
}

export function shiftPoint([x, y]: Point, [left, top]: Point): Point {
  return [rounded(x - left), rounded(y - top)];
}

export function shiftBounds(bounds: Bounds, origin: Point): Bounds {
  const [left, top] = shiftPoint([bounds.left, bounds.top], origin);
  const [right, bottom] = shiftPoint([bounds.right, bounds.bottom], origin);
  return { left, top, right, bottom };
}

/** By shape alone, since the site's own order would tell which room has the lower key. */
export function inNeutralOrder<Shape>(shapes: Shape[]): Shape[] {
  return shapes
    .map((shape) => ({ shape, text: JSON.stringify(shape) }))
    .sort((one, other) => Number(one.text > other.text) - Number(one.text < other.text))
    .map(({ shape }) => shape);
}

/** A copy, field by field, that says nothing of where on the GM's sheet it lies. */
export function shiftDrawing({ rooms, passages, doorways }: Drawing, origin: Point): Drawing {
  const shift = (point: Point): Point => shiftPoint(point, origin);
  return {
    rooms: inNeutralOrder(
      rooms.map(({ outline, look }) => ({ outline: outline.map(shift), look })),
    ),
    passages: inNeutralOrder(
      passages.map(({ path, fadesOut }) => ({ path: path.map(shift), fadesOut })),
    ),
    doorways: inNeutralOrder(
      doorways.map(({ at, outward, type }) => ({
        at: shift(at),
        outward: shiftPoint(outward, [0, 0]),
        type,
      })),
    ),
  };
}
