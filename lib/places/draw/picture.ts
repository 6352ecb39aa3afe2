import { changed, type Change } from '@/lib/prep/change';
import type { Point } from '@/lib/prep/records/room';
import type { Level } from '@/lib/prep/records/site';
import type { Site } from '../site';
import { tidy } from './points';

export interface Size {
  width: number;
  height: number;
}

/** Two exports of one map may differ by the rounding of a pixel or two. */
const LEEWAY = 0.005;

export function haveSameProportions(one: Size, other: Size): boolean {
  return Math.abs((one.width * other.height) / (one.height * other.width) - 1) <= LEEWAY;
}

/** Why a picture cannot be the players' version of a map. */
export function playersVersionProblem(name: string, version: Size, map: Size): string | null {
  if (haveSameProportions(version, map)) return null;
  return (
    `${name} was not used. It is ${version.width} × ${version.height} and the map is ` +
    `${map.width} × ${map.height}, so the rooms would not line up. ` +
    'A players’ version needs the same proportions.'
  );
}

/** Says that the picture is another number of squares across, and keeps all that is on it in place. */
export function rescaling(site: Site, level: Level, squaresAcross: number): Change[] {
  const factor = squaresAcross / level.squaresAcross;
  const scaled = (points: Point[]): Point[] =>
    points.map(([x, y]) => tidy([x * factor, y * factor]));
  const rooms = site.roomsOn(level.id).filter(({ outline }) => outline.length > 0);
  return [
    changed(level, { squaresAcross }),
    ...rooms.map((room) =>
      changed(room, {
        outline: scaled(room.outline),
        exits: room.exits.map((exit) => ({ ...exit, path: scaled(exit.path) })),
      }),
    ),
  ];
}
