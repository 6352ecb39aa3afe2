// The rock that a plan is cut into: tufts of hatching along the outside of every wall.
import type { Point } from '@/lib/prep/records/room';
import {
  chanceFor,
  facing,
  line,
  stepsAlong,
  stretchesOf,
  wallsOf,
  type Chance,
  type Stretch,
} from './plan-pen';

const TUFT = 0.46;

function tuft(at: Point, angle: number, size: number, chance: Chance): string {
  const place = facing(at, [Math.cos(angle), Math.sin(angle)]);
  const reach = (): number => size * (0.42 + chance() * 0.16);
  return [-0.3, 0, 0.3]
    .map((aside) => line([place(-reach(), aside * size), place(reach(), aside * size)]))
    .join('');
}

/** Along the left of each stretch, beginning `clearance` from it. */
function hatch(stretches: Stretch[], clearance: number, chance: Chance): string {
  let angle = chance() * Math.PI;
  let strokes = '';
  for (const stretch of stretches) {
    const place = facing(stretch.from, stretch.run);
    // One more tuft, past the end, turns the corner.
    const corner = stretch.length > 1 ? [stretch.length, stretch.length + 0.3] : [];
    for (const ahead of [...stepsAlong(stretch, TUFT), ...corner]) {
      angle += 0.9 + chance() * 1.2;
      strokes += tuft(place(ahead, -clearance - 0.27 - chance() * 0.06), angle, TUFT, chance);
      if (ahead > stretch.length || chance() < 0.4) continue;
      strokes += tuft(
        place(ahead + 0.2, -clearance - 0.68),
        angle + 1.2 + chance() * 0.7,
        TUFT * 0.8,
        chance,
      );
    }
  }
  return strokes;
}

export function rockAround(outline: Point[]): string {
  return hatch(wallsOf(outline), 0, chanceFor(outline, 1));
}

export function rockAlong(path: Point[]): string {
  const sides = [...stretchesOf(path), ...stretchesOf(path.toReversed())];
  return hatch(sides, 0.5, chanceFor(path, 2));
}
