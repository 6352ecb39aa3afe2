// What a room's look adds to its bare outline. Outlines come here clockwise.
import type { Point } from '@/lib/prep/records/room';
import {
  chanceFor,
  circle,
  facing,
  hasRoomAt,
  inset,
  loop,
  spell,
  stepsAlong,
  wallsOf,
  type Chance,
} from './plan-pen';

/** However large the room, it has about this many of a thing at most. */
const MOST = 400;

function boxOf(outline: Point[]): { left: number; top: number; width: number; height: number } {
  const [across, down] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  return { left, top, width: Math.max(...across) - left, height: Math.max(...down) - top };
}

/** Points about `gap` apart, and clear of the walls. */
export function scatter(outline: Point[], gap: number, margin: number, chance: Chance): Point[] {
  const { left, top, width, height } = boxOf(outline);
  const stride = Math.max(gap, Math.sqrt((width * height) / MOST));
  const walls = wallsOf(outline);
  const points: Point[] = [];
  for (let down = 0; down < height; down += stride) {
    for (let across = 0; across < width; across += stride) {
      points.push([
        left + across + (0.15 + chance() * 0.7) * stride,
        top + down + (0.15 + chance() * 0.7) * stride,
      ]);
    }
  }
  return points.filter((point) => hasRoomAt(walls, point, margin));
}

/** It strays less than a doorway is deep, so that doors still meet it. */
export function roughened(outline: Point[]): Point[] {
  const chance = chanceFor(outline, 3);
  return wallsOf(outline).flatMap((wall) => {
    const place = facing(wall.from, wall.run);
    let bulge = 0;
    return stepsAlong(wall, 0.42).map((ahead) => {
      if (ahead === 0) return place(Math.min(0.2, wall.length / 4), 0.14);
      bulge = Math.max(-0.22, Math.min(0.2, bulge * 0.5 + (chance() - 0.55) * 0.45));
      return place(ahead + (chance() - 0.5) * 0.16, bulge);
    });
  });
}

/** Two rows down the length of the room. */
function pillarsIn(outline: Point[]): Point[] {
  const { left, top, width, height } = boxOf(outline);
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const aisle = short >= 7 ? 2 : Math.min(1, short / 4 + 0.1);
  const end = long >= 7 ? 2 : aisle;
  const bays = Math.min(MOST, Math.max(1, Math.floor((long - end * 2) / 2)));
  const walls = wallsOf(outline);
  return Array.from({ length: bays + 1 }, (_, bay) => end + (bay * (long - end * 2)) / bays)
    .flatMap((along) =>
      [aisle, short - aisle].map((aside): Point =>
        width >= height ? [left + along, top + aside] : [left + aside, top + along],
      ),
    )
    .filter((point) => hasRoomAt(walls, point, 0.55));
}

export function pillars(outline: Point[], shift: number): string {
  return pillarsIn(outline)
    .map(([x, y]) => circle([x + shift, y + shift], 0.28))
    .join('');
}

function stone([x, y]: Point, size: number, chance: Chance): string {
  const turn = chance() * Math.PI;
  return loop(
    [0, 1, 2, 3, 4].map((corner) => {
      const angle = turn + corner * 1.257 + chance() * 0.5;
      const reach = size * (0.7 + chance() * 0.5);
      return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    }),
  );
}

/** Stones, thickest at the foot of the walls. */
export function rubble(outline: Point[], gap: number): string {
  const chance = chanceFor(outline, 4);
  const walls = wallsOf(outline);
  return scatter(outline, gap, 0.38, chance)
    .filter((point) => chance() < (hasRoomAt(walls, point, 1.1) ? 0.3 : 0.75))
    .map((point) => stone(point, 0.05 + chance() ** 2 * 0.2, chance))
    .join('');
}

/** A pool with a wandering shore, and ripples on it. */
export function pool(outline: Point[]): { shore: string; ripples: string } {
  const chance = chanceFor(outline, 5);
  const { width, height } = boxOf(outline);
  const ledge = Math.min(0.55, width / 6, height / 6);
  const bank = wallsOf(inset(outline, ledge)).flatMap((wall) =>
    stepsAlong(wall, 1).map((ahead) =>
      facing(wall.from, wall.run)(ahead, (chance() - 0.3) * ledge * 0.7),
    ),
  );
  const curves = bank.map((point, place) => {
    const next = bank[(place + 1) % bank.length] ?? point;
    return { point, midway: spell([(point[0] + next[0]) / 2, (point[1] + next[1]) / 2]) };
  });
  const start = curves.at(-1);
  return {
    shore: start
      ? `M${start.midway}${curves.map(({ point, midway }) => `Q${spell(point)} ${midway}`).join('')}Z`
      : '',
    ripples: scatter(outline, 1.1, ledge + 0.55, chance)
      .map(([x, y]) => `M${spell([x - 0.3, y])}q.1 -.12 .2 0t.2 0t.2 0`)
      .join(''),
  };
}
