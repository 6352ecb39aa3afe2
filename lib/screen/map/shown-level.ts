import type { SiteState } from '@/lib/engine/state/site';
import { stateOfSite, type TableState } from '@/lib/engine/state/table-state';
import type { Site } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import type { Level } from '@/lib/prep/records/site';
import type { MapSubject } from '../showing';

export interface ShownLevel {
  level: Level;
  /** Its revealed rooms, in the order that they were revealed. */
  rooms: Room[];
  /** The one that the screen keeps in sight. */
  focus: Room;
  party: Room | undefined;
}

/** A room with no outline has nothing to draw, revealed or not. */
export function mappedRooms(site: Site, { revealed }: SiteState): Room[] {
  return revealed.flatMap((id) => site.room(id) ?? []).filter(({ outline }) => outline.length > 0);
}

/** Undefined in flight, and in a room that is off their map. */
function roomKnownToParty(site: Site, table: TableState): Room | undefined {
  const { partyRoomId, revealed } = stateOfSite(table, site.record.id);
  const room = site.room(partyRoomId);
  return room && !table.delve.isFleeing && revealed.includes(room.id) ? room : undefined;
}

/**
 * Undo leaves the subject alone, so it may name a level that the party has left, or one that is
 * dark again. The party's level then stands in for it, or else that of the latest reveal.
 */
export function shownLevel(site: Site, table: TableState, subject: MapSubject): ShownLevel | null {
  const mapped = mappedRooms(site, stateOfSite(table, site.record.id));
  const partyRoom = roomKnownToParty(site, table);
  const partyLevelId = partyRoom && site.levelOf(partyRoom).id;
  const latest = mapped.at(-1);
  const choices = [
    subject.withParty ? partyLevelId : undefined,
    subject.levelId,
    partyLevelId,
    latest && site.levelOf(latest).id,
  ];
  for (const levelId of choices.filter((id) => id !== undefined)) {
    const rooms = mapped.filter((room) => site.levelOf(room).id === levelId);
    const party = rooms.find((room) => room === partyRoom);
    const focus = rooms.find(({ id }) => id === subject.roomId) ?? party ?? rooms.at(-1);
    if (focus) return { level: site.levelOf(focus), rooms, focus, party };
  }
  return null;
}
