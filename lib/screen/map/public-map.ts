import { stateOfSite, type TableState } from '@/lib/engine/state/table-state';
import { drawLevel } from '@/lib/places/map/draw-level';
import type { Drawing } from '@/lib/places/map/drawing';
import { centreOf } from '@/lib/places/map/shapes';
import { findSite, type Site, type Way } from '@/lib/places/site';
import type { PrepIndex } from '@/lib/prep/records';
import type { Point, Room } from '@/lib/prep/records/room';
import type { PublicMap } from '../public-view';
import type { MapSubject } from '../showing';
import { boundsOfRoom, cutOf, pictureOf, type Cut } from './cuts';
import { inNeutralOrder, shiftBounds, shiftDrawing, shiftPoint } from './shift';
import { shownLevel, type ShownLevel } from './shown-level';

/** Far more than a TV can show at a size that reads, so a larger site costs no more to send. */
export const MOST_ROOMS_SENT = 100;

/** Gives an id that changes whenever the cut does, and that tells a player nothing. */
export type CutNamer = (cut: Cut) => string;

interface Known {
  rooms: Set<string>;
  waysFound: Set<string>;
}

function nearestRooms({ rooms, focus, party }: ShownLevel): Room[] {
  if (rooms.length <= MOST_ROOMS_SENT) return rooms;
  const middle = boundsOfRoom(focus);
  function distanceTo(room: Room): number {
    if (room === party) return 0;
    const { left, top, right, bottom } = boundsOfRoom(room);
    const across = left + right - middle.left - middle.right;
    const down = top + bottom - middle.top - middle.bottom;
    return Math.round(across * across + down * down);
  }
  return rooms
    .map((room) => ({ room, distance: distanceTo(room) }))
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MOST_ROOMS_SENT)
    .map(({ room }) => room);
}

/** The ways with a path of their own, whose two rooms are both in sight. */
function knownCorridors(site: Site, rooms: Room[], known: Known): Way[] {
  return rooms
    .flatMap((room) => site.waysOf(room.id).filter(({ from }) => from === room))
    .filter(({ exit, to }) => exit.path.length > 1 && to !== null && known.rooms.has(to.id))
    .filter(({ exit, id }) => !exit.isSecret || known.waysFound.has(id));
}

/** A picture has its own doors, and ours would be guesses. What joins two rooms is still told. */
function overPicture({ rooms, passages }: Drawing): Drawing {
  return { rooms, passages: passages.filter(({ fadesOut }) => !fadesOut), doorways: [] };
}

/** Null when the site is gone, or nothing in it is revealed. */
export function publicMap(
  table: TableState,
  prep: PrepIndex,
  subject: MapSubject,
  nameCut: CutNamer,
): PublicMap | null {
  const site = findSite(prep, subject.siteId);
  const state = stateOfSite(table, subject.siteId);
  const shown = site && shownLevel(site, table, subject);
  if (!shown) return null;

  const { level, focus, party } = shown;
  const [first = focus] = shown.rooms;
  const origin: Point = [Math.floor(boundsOfRoom(first).left), Math.floor(boundsOfRoom(first).top)];
  const rooms = nearestRooms(shown);
  const known = { rooms: new Set(rooms.map(({ id }) => id)), waysFound: new Set(state.waysFound) };
  const drawing = drawLevel(site, level.id, known);

  const picture = pictureOf(prep, level);
  const sheet = picture && { site, level, picture, revealed: new Set(state.revealed) };
  const cutOuts =
    sheet &&
    [...knownCorridors(site, rooms, known), ...rooms]
      .flatMap((part) => cutOf(sheet, part) ?? [])
      .map((cut) => ({ box: shiftBounds(cut.box, origin), id: nameCut(cut) }));

  return {
    title: site.record.alias || site.record.name,
    sheet: state.revealed.indexOf(first.id),
    drawing: shiftDrawing(picture ? overPicture(drawing) : drawing, origin),
    cutOuts: cutOuts ? inNeutralOrder(cutOuts) : null,
    party: party ? shiftPoint(centreOf(party.outline), origin) : null,
    focus: shiftBounds(boundsOfRoom(focus), origin),
  };
}
