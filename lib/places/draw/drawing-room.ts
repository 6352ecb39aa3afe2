import { formatNumber } from '@/lib/engine/words';
import { created, type Change } from '@/lib/prep/change';
import { MAX_ROOMS, type Point, type Room } from '@/lib/prep/records/room';
import { sectionSchema, type Level } from '@/lib/prep/records/site';
import { newRoom } from '../edits/room-edits';
import type { Site } from '../site';
import { outlineProblem } from './outlines';

export interface Sketch {
  level: Level;
  outline: Point[];
  /** The room that is open, whose section the new one joins. */
  beside: Room | undefined;
}

export type Drawn = { room: Room; changes: Change[] } | { problem: string };

/** A new room, with the next key. */
export function drawingRoom(site: Site, sketch: Sketch, newId: () => string): Drawn {
  const { level, outline, beside } = sketch;
  if (site.rooms.length >= MAX_ROOMS) {
    const most = formatNumber(MAX_ROOMS);
    return { problem: `A site can have ${most} rooms at most, and ${site.record.name} is full.` };
  }
  const problem = outlineProblem(outline);
  if (problem) return { problem };

  const sections = site.sections.filter(({ levelId }) => levelId === level.id);
  const known = sections.find(({ id }) => id === beside?.sectionId) ?? sections[0];
  const home = { siteId: level.siteId, levelId: level.id, name: level.name };
  const section = known ?? sectionSchema.parse({ kind: 'section', id: newId(), ...home });
  const room = newRoom(site, section.id, newId, { outline });
  return { room, changes: (known ? [room] : [section, room]).map(created) };
}

/** The first room after this one, or from the top, that is keyed but not on the map. */
export function nextUnplaced(site: Site, levelId: string, after?: Room): Room | undefined {
  const rooms = site.roomsOn(levelId);
  const start = after ? rooms.indexOf(after) + 1 : 0;
  return rooms.slice(start).find(({ outline }) => outline.length === 0);
}
