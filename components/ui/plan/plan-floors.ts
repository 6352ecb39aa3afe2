// The wear on a paved floor: a darker flagstone here and there, and a few cracks.
import type { Point } from '@/lib/prep/records/room';
import { scatter } from './plan-looks';
import { chanceFor, facing, hasRoomAt, line, loop, wallsOf, type Chance } from './plan-pen';

/** A square of the grid, with its corners chipped. */
function flagstone([x, y]: Point, chance: Chance): string {
  const sides: Point[] = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  return loop(
    sides.flatMap((side) => {
      const place = facing([x, y], side);
      return [place(0.45, -0.43 + chance() ** 3 * 0.25), place(0.45, 0.43 - chance() ** 3 * 0.25)];
    }),
  );
}

export function flagstones(outline: Point[]): string {
  const chance = chanceFor(outline, 6);
  const walls = wallsOf(outline);
  return scatter(outline, 2, 0, chance)
    .map(([x, y]): Point => [Math.floor(x) + 0.5, Math.floor(y) + 0.5])
    .filter((middle) => chance() < 0.65 && hasRoomAt(walls, middle, 0.49))
    .map((middle) => flagstone(middle, chance))
    .join('');
}

function crack(at: Point, chance: Chance): string {
  const angle = chance() * 2 * Math.PI;
  const place = facing(at, [Math.cos(angle), Math.sin(angle)]);
  const jag = (ahead: number): Point => place(ahead, (chance() - 0.5) * 0.26);
  const trunk = [jag(-0.5), jag(-0.25), at, jag(0.2), jag(0.45)];
  return line(trunk) + line([at, place(0.08, 0.2), place(0.24, 0.25 + chance() * 0.15)]);
}

export function cracks(outline: Point[]): string {
  const chance = chanceFor(outline, 7);
  return scatter(outline, 3, 0.7, chance)
    .filter(() => chance() < 0.5)
    .map((at) => crack(at, chance))
    .join('');
}
