// Where a map stands in its frame. A point of the map is at `x + across * scale` pixels.
import type { Bounds } from '@/lib/places/map/drawing';

export interface Camera {
  x: number;
  y: number;
  /** Pixels to a square. */
  scale: number;
}

export interface Frame {
  width: number;
  height: number;
}

const CLOSEST = 160;
/** A single small room does not fill the frame. */
const CLOSEST_FIT = 56;
/** How many pixels of the map always stay in the frame. */
const TETHER = 60;

export function centredOn(bounds: Bounds, frame: Frame, scale: number): Camera {
  return {
    x: (frame.width - (bounds.left + bounds.right) * scale) / 2,
    y: (frame.height - (bounds.top + bounds.bottom) * scale) / 2,
    scale,
  };
}

export function fitted(bounds: Bounds, frame: Frame, closest = CLOSEST_FIT): Camera {
  const across = frame.width / (bounds.right - bounds.left || 1);
  const down = frame.height / (bounds.bottom - bounds.top || 1);
  return centredOn(bounds, frame, Math.min(across, down, closest));
}

/** The point at `[x, y]` in the frame stays where it is. */
export function zoomed(
  camera: Camera,
  factor: number,
  [x, y]: [number, number],
  farthest: number,
): Camera {
  const least = Math.min(farthest, camera.scale);
  const scale = Math.max(least, Math.min(Math.max(CLOSEST, camera.scale), camera.scale * factor));
  const growth = scale / camera.scale;
  return { x: x - (x - camera.x) * growth, y: y - (y - camera.y) * growth, scale };
}

/** The map cannot be flung out of sight. */
export function tethered({ x, y, scale }: Camera, bounds: Bounds, frame: Frame): Camera {
  return {
    x: Math.max(
      TETHER - bounds.right * scale,
      Math.min(frame.width - TETHER - bounds.left * scale, x),
    ),
    y: Math.max(
      TETHER - bounds.bottom * scale,
      Math.min(frame.height - TETHER - bounds.top * scale, y),
    ),
    scale,
  };
}

export function shows({ x, y, scale }: Camera, bounds: Bounds, frame: Frame): boolean {
  return (
    x + bounds.left * scale >= -1 &&
    y + bounds.top * scale >= -1 &&
    x + bounds.right * scale <= frame.width + 1 &&
    y + bounds.bottom * scale <= frame.height + 1
  );
}
