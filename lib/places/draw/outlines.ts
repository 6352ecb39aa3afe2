// The shapes that the tools make, and what makes a shape fit to be a room.
import { MAX_CORNERS, type Point } from '@/lib/prep/records/room';
import { boundsOf, distance, meeting, rectangle, sidesOf, signedArea } from '../map/shapes';
import { tidy } from './points';

/** A multiple of four, so that a round room touches each side of its box. */
const ROUND_CORNERS = 32;
const LEAST_AREA = 0.05;
/** More than `tidy` and a change of scale can add up to. */
const HAIR = 0.02;

export function boxBetween(one: Point, other: Point): Point[] {
  return rectangle(boundsOf([one, other]));
}

export function roundIn(box: readonly Point[]): Point[] {
  const { left, top, right, bottom } = boundsOf(box);
  return Array.from({ length: ROUND_CORNERS }, (_, place) => {
    const angle = (2 * Math.PI * place) / ROUND_CORNERS;
    return tidy([
      (left + right + (right - left) * Math.cos(angle)) / 2,
      (top + bottom + (bottom - top) * Math.sin(angle)) / 2,
    ]);
  });
}

export function isRound(outline: readonly Point[]): boolean {
  if (outline.length !== ROUND_CORNERS) return false;
  return roundIn(outline).every((corner, place) => distance(corner, outline[place]!) < HAIR);
}

export function isBox(outline: readonly Point[]): boolean {
  return (
    outline.length === 4 &&
    sidesOf(outline).every(([start, end]) => start[0] === end[0] || start[1] === end[1])
  );
}

/** A corner dragged onto its neighbour, or clicked twice, is one corner. */
export function withoutRepeats(outline: readonly Point[]): Point[] {
  return sidesOf(outline).flatMap(([corner, next]) => (distance(corner, next) > 0 ? [corner] : []));
}

function crossesItself(outline: readonly Point[]): boolean {
  const sides = sidesOf(outline);
  return sides.some((side, place) => {
    // Neighbours meet at their corner, and the first side's neighbours include the last.
    const others = sides.slice(place + 2, place === 0 ? -1 : undefined);
    return others.some((other) => meeting(...side, other) !== null);
  });
}

/** Why an outline cannot be a room's, in words for the GM. */
export function outlineProblem(outline: readonly Point[]): string | null {
  if (outline.length < 3) return 'An outline needs three corners.';
  if (outline.length > MAX_CORNERS) return `An outline can have ${MAX_CORNERS} corners at most.`;
  if (crossesItself(outline)) return 'A room’s walls cannot cross each other.';
  return Math.abs(signedArea(outline)) < LEAST_AREA
    ? 'That would leave the room with no floor.'
    : null;
}
