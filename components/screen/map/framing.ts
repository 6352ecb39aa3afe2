import type { Camera, Frame } from '@/components/ui/pan-zoom/pan-zoom-camera';
import type { Bounds, Drawing } from '@/lib/screen/public-view';

/** How many squares span the frame's shorter side, at the closest and at the farthest. */
const FEWEST_SQUARES = 13;
const MOST_SQUARES = 42;
/** On a phone, a door in a smaller square could not be made out. */
const LEAST_PIXELS = 14;
/** Of the shorter side. It keeps the map clear of the title, and of a TV that crops its edges. */
const MARGIN = 0.08;
/** Walls and rock reach this many squares past an outline. */
const ROCK = 0.75;

export function extentOf({ rooms, passages }: Drawing): Bounds {
  const extent = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  const lines = [...rooms.map(({ outline }) => outline), ...passages.map(({ path }) => path)];
  for (const [x, y] of lines.flat()) {
    extent.left = Math.min(extent.left, x - ROCK);
    extent.top = Math.min(extent.top, y - ROCK);
    extent.right = Math.max(extent.right, x + ROCK);
    extent.bottom = Math.max(extent.bottom, y + ROCK);
  }
  return extent;
}

/** As near the wanted place as it can be without showing the dark beyond one end. */
function middleAlong(wanted: number, from: number, to: number, inSight: number): number {
  if (to - from <= inSight) return (from + to) / 2;
  return Math.min(Math.max(wanted, from + inSight / 2), to - inSight / 2);
}

/** All that is revealed, or if that would be too small to read, what lies around the focus. */
export function framing(whole: Bounds, focus: Bounds, frame: Frame): Camera {
  const shorter = Math.min(frame.width, frame.height);
  const width = frame.width - 2 * MARGIN * shorter;
  const height = frame.height - 2 * MARGIN * shorter;
  const toFit = ({ left, top, right, bottom }: Bounds): number =>
    Math.min(width / (right - left), height / (bottom - top));

  const readable = Math.max(toFit(whole), shorter / MOST_SQUARES, LEAST_PIXELS);
  const scale = Math.min(readable, toFit(focus), shorter / FEWEST_SQUARES);
  const x = middleAlong((focus.left + focus.right) / 2, whole.left, whole.right, width / scale);
  const y = middleAlong((focus.top + focus.bottom) / 2, whole.top, whole.bottom, height / scale);
  return { x: frame.width / 2 - x * scale, y: frame.height / 2 - y * scale, scale };
}

/** All that is revealed, however small that makes it. */
export function overview(whole: Bounds, frame: Frame): Camera {
  return framing(whole, whole, frame);
}
