import type { Bounds } from '@/lib/places/map/drawing';

/** In squares. A plan of one room still has a sheet round it to draw on. */
const LEAST_HEIGHT = 24;
/** The frame is about this tall for its width. */
const FRAME_SHAPE = 0.65;

/** What fills the frame while the tools are out: the map, clear of the bars above and below it. */
export function roomToDraw({ left, top, right, bottom }: Bounds, isPlan: boolean): Bounds {
  const height = Math.max(bottom - top, (right - left) * FRAME_SHAPE, isPlan ? LEAST_HEIGHT : 0);
  const middle = (top + bottom) / 2;
  return { left, right, top: middle - height * 0.69, bottom: middle + height * 0.62 };
}
