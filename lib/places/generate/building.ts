// From a generated plan to the edit that puts it in a site.
import { changed, created, type Change } from '@/lib/prep/change';
import type { Exit, Room } from '@/lib/prep/records/room';
import type { Level } from '@/lib/prep/records/site';
import { newExit } from '../edits/exit-edits';
import { inWalkingOrder } from '../edits/room-order';
import { newLevel, newSection, nextNumber } from '../edits/site-edits';
import { findSite, type Site } from '../site';
import type { Plan } from './generate-plan';

export interface Building {
  changes: Change[];
  /** The site as it would then be, for the preview. */
  site: Site;
  level: Level;
}

/** A plan never goes over rooms or a picture. On a level that has either, it makes a new one. */
export function isBlank(site: Site, level: Level): boolean {
  return level.imageId === null && site.roomsOn(level.id).length === 0;
}

/** Where stairs would come down from: the last room of the level above that is not hidden away. */
export function roomAbove(site: Site, level: Level): Room | undefined {
  const place = site.levels.findIndex(({ id }) => id === level.id);
  const above = site.levels.slice(0, isBlank(site, level) ? place : undefined).at(-1);
  const rooms = site.roomsOn(above?.id ?? '');
  const isInPlainSight = ({ id }: Room): boolean =>
    site.waysOf(id).some(({ exit }) => !exit.isSecret);
  return rooms.findLast(isInPlainSight) ?? rooms.at(-1);
}

function siteAfter(site: Site, changes: readonly Change[]): Site {
  const { record, levels, sections, rooms } = site;
  const records = [
    record,
    ...levels,
    ...sections,
    ...rooms,
    ...changes.flatMap(({ after }) => after ?? []),
  ];
  return findSite(new Map(records.map((each) => [each.id, each])), record.id) ?? site;
}

/** The level's empty sections are used first. One that the GM has named keeps its name. */
function sectionFor(
  site: Site,
  level: Level,
  plan: Plan,
  place: number,
  newId: () => string,
): Change {
  const fellows = site.sections.filter(({ levelId }) => levelId === level.id);
  const name = plan.sections.length > 1 ? plan.sections[place]?.name : undefined;
  const old = fellows[place];
  if (old) {
    const isUnnamed = old.name === newSection(level, old.id, old.number).name;
    return changed(old, { name: (isUnnamed && name) || old.name });
  }
  return created(newSection(level, newId(), nextNumber(fellows) + place - fellows.length, name));
}

function waysIn(
  plan: Plan,
  above: Room | undefined,
  opensOutside: boolean,
  newId: () => string,
): Exit[] {
  const type = plan.sections[0]?.rooms[0]?.look === 'cave' ? 'opening' : 'door';
  const exits = [
    ...(opensOutside || !above ? [newExit(newId(), { type })] : []),
    ...(above ? [newExit(newId(), { type: 'stairs', toId: above.id })] : []),
  ];
  return exits.map((exit, place) => (place === 0 ? { ...exit, path: plan.approach } : exit));
}

/** With no stairs to come in by, it opens on the outside whatever `opensOutside` says. */
export function building(
  site: Site,
  open: Level,
  plan: Plan,
  opensOutside: boolean,
  newId: () => string,
): Building {
  const siteId = site.record.id;
  const level = isBlank(site, open) ? open : newLevel(siteId, newId(), nextNumber(site.levels));
  const entrances = waysIn(plan, roomAbove(site, open), opensOutside, newId);
  const first = plan.sections[0]?.rooms[0];

  const parts = plan.sections.map(({ rooms }, place) => {
    const section = sectionFor(site, level, plan, place, newId);
    const unkeyed = rooms.map((room): Room => {
      const exits = room === first ? [...entrances, ...room.exits] : room.exits;
      const blank = { key: '0', markdown: '', imported: [] };
      return { kind: 'room', siteId, sectionId: section.id, ...blank, ...room, exits };
    });
    return { section, unkeyed };
  });
  const owners = [
    ...(level === open ? [] : [created(level)]),
    ...parts.map(({ section }) => section),
  ];
  const draft = siteAfter(site, [
    ...owners,
    ...parts.flatMap(({ unkeyed }) => unkeyed.map(created)),
  ]);
  const rooms = inWalkingOrder(
    draft,
    parts.map(({ section }) => section.id),
  )
    .flat()
    .map((room, place) => created({ ...room, key: String(place + 1) }));

  const changes = [...owners, ...rooms];
  return { changes, site: siteAfter(site, changes), level };
}
