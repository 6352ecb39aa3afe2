// Each outline runs clockwise, and fills a box whose top left corner is at 0, 0.
import type { DiceSource } from '@/lib/dice';
import { clamp } from '@/lib/engine/numbers';
import type { Point } from '@/lib/prep/records/room';
import { between } from '@/lib/dice/choose';
import { rounded } from './layout';

function corners(...numbers: number[]): Point[] {
  return numbers.flatMap((x, place): Point[] => (place % 2 ? [] : [[x, numbers[place + 1] ?? 0]]));
}

export function box(width: number, height: number): Point[] {
  return corners(0, 0, width, 0, width, height, 0, height);
}

export function octagon(width: number, height: number, cut: number): Point[] {
  const [right, bottom] = [width - cut, height - cut];
  return [
    ...corners(0, cut, cut, 0, right, 0, width, cut),
    ...corners(width, bottom, right, height, cut, height, 0, bottom),
  ];
}

export function cross(width: number, height: number, cut: number): Point[] {
  const [right, bottom] = [width - cut, height - cut];
  return [
    ...corners(0, cut, cut, cut, cut, 0, right, 0, right, cut, width, cut),
    ...corners(width, bottom, right, bottom, right, height, cut, height, cut, bottom, 0, bottom),
  ];
}

export function ell(width: number, height: number, arm: number): Point[] {
  return corners(0, 0, arm, 0, arm, height - arm, width, height - arm, width, height, 0, height);
}

/** A curve from one wall round to the next, clockwise. `reach` pulls it in or out along the way. */
function bend(from: Point, to: Point, steps: number, reach?: (angle: number) => number): Point[] {
  const leavesAcross = (to[0] - from[0]) * (to[1] - from[1]) > 0;
  const pivot: Point = leavesAcross ? [from[0], to[1]] : [to[0], from[1]];
  const curve = Array.from({ length: steps - 1 }, (_, place) => {
    const angle = (((place + 1) / steps) * Math.PI) / 2;
    const pull = reach?.(angle) ?? 1;
    const along = (axis: 0 | 1): number =>
      pivot[axis] +
      pull *
        ((from[axis] - pivot[axis]) * Math.cos(angle) + (to[axis] - pivot[axis]) * Math.sin(angle));
    return rounded([along(0), along(1)]);
  });
  return [from, ...curve, to];
}

/** Its wall is straight for one square at each point of the compass, to take a door. */
export function round(across: number): Point[] {
  const middle = across / 2;
  const [radius, halfDoor] = [Math.hypot(middle, 0.5), Math.atan2(0.5, middle)];
  const stride = (Math.PI / 2 - 2 * halfDoor) / 6;
  return Array.from({ length: 28 }, (_, place) => {
    const angle = (Math.floor(place / 7) * Math.PI) / 2 + halfDoor + (place % 7) * stride;
    return rounded([middle + radius * Math.cos(angle), middle + radius * Math.sin(angle)]);
  });
}

/** A hall with one rounded end. */
export function apse(width: number, height: number): Point[] {
  const radius = (height - 1) / 2;
  return [
    [0, 0],
    ...bend([width - radius, 0], [width, radius], 6),
    ...bend([width, radius + 1], [width - radius, height], 6),
    [0, height],
  ];
}

/** It touches each side of its box for one square, and wanders in between. */
export function cave(width: number, height: number, dice: DiceSource): Point[] {
  const along = (length: number): number => {
    const margin = Math.max(1, Math.floor(length / 4));
    return between(dice, margin, length - margin - 1);
  };
  const [top, right, bottom, left] = [along(width), along(height), along(width), along(height)];
  const rough = (from: Point, to: Point): Point[] => {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [swell, lobes, phase] = [between(dice, -20, 2), between(dice, 4, 9), between(dice, 0, 6)];
    function reach(angle: number): number {
      const hundredths = swell + 17 * Math.sin(lobes * angle + phase) + between(dice, -3, 3);
      return 1 + (hundredths / 100) * Math.sin(2 * angle);
    }
    const curve = bend(from, to, Math.max(3, Math.round(length * 1.3)), reach);
    const within = (value: number, size: number): number => clamp(value, 0.1, size - 0.1);
    const inside = curve.slice(1, -1).map(([x, y]): Point => [within(x, width), within(y, height)]);
    return [from, ...inside, to];
  };
  return [
    ...rough([top + 1, 0], [width, right]),
    ...rough([width, right + 1], [bottom + 1, height]),
    ...rough([bottom, height], [0, left + 1]),
    ...rough([0, left], [top, 0]),
  ];
}
