import { clamp } from '@/lib/engine/numbers';
import { spansAt } from '@/lib/screen/map/spans';
import type { Point } from '@/lib/prep/records/room';

/** Some of a picture, in pixels. */
export interface Region {
  left: number;
  top: number;
  width: number;
  height: number;
}

/**
 * A stored picture has been resampled and shares colour between neighbouring pixels, so those
 * just inside an outline hold a trace of those just outside. This many are given up.
 */
const TAINTED_PIXELS = 3;

function fill(mask: Uint8Array, region: Region, outline: Point[], value: 0 | 1): void {
  const { left, top, width, height } = region;
  const column = (x: number): number => clamp(Math.round(x - left), 0, width);
  const heights = outline.map(([, y]) => y - top);
  const end = Math.min(Math.max(...heights), height);
  for (let row = Math.max(Math.floor(Math.min(...heights)), 0); row < end; row++) {
    for (const [from, to] of spansAt(outline, top + row + 0.5)) {
      mask.fill(value, row * width + column(from), row * width + column(to));
    }
  }
}

/** Shortens every kept stretch of one row or column, at both ends. */
function trimLine(mask: Uint8Array, first: number, step: number, length: number): void {
  let start = 0;
  for (let place = 0; place <= length; place++) {
    if (place < length && mask[first + place * step]) continue;
    for (let depth = 0; depth < Math.min(TAINTED_PIXELS, place - start); depth++) {
      mask[first + (start + depth) * step] = 0;
      mask[first + (place - 1 - depth) * step] = 0;
    }
    start = place + 1;
  }
}

/** A byte for each pixel of the region: 1 where it is well inside a shape and clear of the holes. */
export function maskOf(region: Region, shapes: Point[][], holes: Point[][]): Uint8Array {
  const { width, height } = region;
  const mask = new Uint8Array(width * height);
  for (const shape of shapes) fill(mask, region, shape, 1);
  for (const hole of holes) fill(mask, region, hole, 0);
  for (let row = 0; row < height; row++) trimLine(mask, row * width, 1, width);
  for (let column = 0; column < width; column++) trimLine(mask, column, width, height);
  return mask;
}
