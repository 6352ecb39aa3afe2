// What the server is to cut from a level's picture. None of it goes to a player.
import type { Bounds } from '@/lib/places/map/drawing';
import { boundsOf } from '@/lib/places/map/shapes';
import type { Site, Way } from '@/lib/places/site';
import { findRecord, type PrepIndex } from '@/lib/prep/records';
import type { PrepImage } from '@/lib/prep/records/image';
import type { Point, Room } from '@/lib/prep/records/room';
import type { Level } from '@/lib/prep/records/site';
import { encloses, overlap } from './spans';

/** All that decides a cut-out's pixels, in squares. */
export interface Cut {
  imageId: string;
  squaresAcross: number;
  box: Bounds;
  shapes: Point[][];
  /** The hidden rooms that reach into the shapes. */
  holes: Point[][];
}

/** Some floor, and every other room that shares any of it. */
interface Patch {
  shapes: Point[][];
  bounds: Bounds;
  intruders: Room[];
}

/** If the players' own picture is gone, the one with the keys on it must not take its place. */
export function pictureOf(prep: PrepIndex, level: Level): PrepImage | undefined {
  if (level.imageId === null) return undefined;
  return findRecord(prep, 'image', level.playersImageId ?? level.imageId);
}

/** One square wide, and half a square longer at each end, which fills its corners and doorways. */
function corridorAlong(path: Point[]): Point[][] {
  return path.slice(1).flatMap(([toX, toY], place): Point[][] => {
    const [fromX, fromY] = path[place] ?? [toX, toY];
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (length === 0) return [];
    const [dx, dy] = [(toX - fromX) / length / 2, (toY - fromY) / length / 2];
    return [
      [
        [fromX - dx + dy, fromY - dy - dx],
        [toX + dx + dy, toY + dy - dx],
        [toX + dx - dy, toY + dy + dx],
        [fromX - dx - dy, fromY - dy + dx],
      ],
    ];
  });
}

function meet(one: Bounds, other: Bounds): boolean {
  const isBeside = one.right <= other.left || other.right <= one.left;
  return !isBeside && one.bottom > other.top && other.bottom > one.top;
}

const roomBounds = new WeakMap<Room, Bounds>();

export function boundsOfRoom(room: Room): Bounds {
  const bounds = roomBounds.get(room) ?? boundsOf(room.outline);
  roomBounds.set(room, bounds);
  return bounds;
}

/** A courtyard does not intrude on the hut that stands in it, or the hut could never be shown. */
function intrudes({ outline }: Room, part: Room | Way, shapes: Point[][]): boolean {
  const surrounds =
    'outline' in part && encloses(outline, part.outline) && !encloses(part.outline, outline);
  return !surrounds && shapes.some((shape) => overlap(shape, outline));
}

function findPatch(site: Site, level: Level, part: Room | Way): Patch {
  const shapes = 'outline' in part ? [part.outline] : corridorAlong(part.exit.path);
  const bounds = boundsOf(shapes.flat());
  const intruders = site
    .roomsOn(level.id)
    .filter((room) => room !== part && room.outline.length > 0)
    .filter((room) => meet(bounds, boundsOfRoom(room)) && intrudes(room, part, shapes));
  return { shapes, bounds, intruders };
}

/** A site is never altered, so each of its rooms is compared with the rest once. */
const patches = new WeakMap<Site, Map<Room | Way, Patch>>();

function patchOf(site: Site, level: Level, part: Room | Way): Patch {
  const known = patches.get(site) ?? new Map<Room | Way, Patch>();
  const patch = known.get(part) ?? findPatch(site, level, part);
  patches.set(site, known.set(part, patch));
  return patch;
}

export interface Sheet {
  site: Site;
  level: Level;
  picture: PrepImage;
  revealed: ReadonlySet<string>;
}

/** A room, or the corridor of a way with a path. Null if none of it lies on the picture. */
export function cutOf({ site, level, picture, revealed }: Sheet, part: Room | Way): Cut | null {
  const { shapes, bounds, intruders } = patchOf(site, level, part);
  const { squaresAcross } = level;
  const box = {
    left: Math.max(bounds.left, 0),
    top: Math.max(bounds.top, 0),
    right: Math.min(bounds.right, squaresAcross),
    bottom: Math.min(bounds.bottom, (squaresAcross * picture.height) / picture.width),
  };
  if (!(box.left < box.right && box.top < box.bottom)) return null;
  const holes = intruders.filter(({ id }) => !revealed.has(id)).map(({ outline }) => outline);
  return { imageId: picture.id, squaresAcross, box, shapes, holes };
}
