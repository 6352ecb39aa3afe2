import { created, deleted, type Change } from '@/lib/prep/change';
import {
  levelSchema,
  sectionSchema,
  siteSchema,
  type Level,
  type Section,
  type SiteRecord,
} from '@/lib/prep/records/site';
import type { Site } from '../site';
import { deletingRooms } from './room-edits';

/** The changes, or in words for the GM why there are none. */
export type Deletion =
  { changes: Change[]; refusal?: never } | { refusal: string; changes?: never };

const FIRST_SECTION = 'Rooms';

export function nextNumber(fellows: readonly (Level | Section)[]): number {
  return Math.max(0, ...fellows.map(({ number }) => number)) + 1;
}

// A name is what the GM typed, so it goes round the schema: saving says what is wrong with it.
export function newLevel(siteId: string, id: string, number: number, name?: string): Level {
  const level = levelSchema.parse({ kind: 'level', id, siteId, number, name: `Level ${number}` });
  return { ...level, name: name || level.name };
}

export function newSection(level: Level, id: string, number: number, name?: string): Section {
  const owners = { siteId: level.siteId, levelId: level.id };
  const usual = number === 1 ? FIRST_SECTION : `Section ${number}`;
  const section = sectionSchema.parse({ kind: 'section', id, ...owners, number, name: usual });
  return { ...section, name: name || usual };
}

/** A site comes with one level and one section. Save all three with `created`. */
export function newSite(name: string, newId: () => string): [SiteRecord, Level, Section] {
  const site = siteSchema.parse({ kind: 'site', id: newId(), name: 'New site' });
  const level = newLevel(site.id, newId(), 1);
  return [{ ...site, name }, level, newSection(level, newId(), 1)];
}

/** Below the others. The first change is the level, and the second its section. */
export function addingLevel(site: Site, newId: () => string, name?: string): [Change, Change] {
  const level = newLevel(site.record.id, newId(), nextNumber(site.levels), name);
  return [created(level), created(newSection(level, newId(), 1))];
}

export function addingSection(
  site: Site,
  level: Level,
  newId: () => string,
  name?: string,
): [Change] {
  return [created(newSection(level, newId(), nextNumber(site.sectionsOn(level.id)), name))];
}

export function deletingSection(site: Site, section: Section): Deletion {
  if (site.sectionsOn(section.levelId).length <= 1) {
    return { refusal: `${section.name} is its level's only section, and a level needs one.` };
  }
  const roomIds = site.roomsIn(section.id).map(({ id }) => id);
  return { changes: [...deletingRooms(site, roomIds), deleted(section)] };
}

export function deletingLevel(site: Site, level: Level): Deletion {
  if (site.levels.length <= 1) {
    return {
      refusal: `${level.name} is the only level of ${site.record.name}, and a site needs one.`,
    };
  }
  const roomIds = site.roomsOn(level.id).map(({ id }) => id);
  const stockings = site.stockings.filter(({ levelId }) => levelId === level.id);
  const parts = [...stockings, ...site.sectionsOn(level.id), level];
  return { changes: [...deletingRooms(site, roomIds), ...parts.map(deleted)] };
}

/** Its pictures and random tables stay, since a page may use them too. */
export function deletingSite(site: Site): Change[] {
  const { record, levels, sections, rooms, groups, hoards, traps, stockings } = site;
  return [[record], levels, sections, rooms, groups, hoards, traps, stockings].flat().map(deleted);
}
