import { recordSchema } from '@/lib/prep/records';
import { findSite } from '../../site';

export { rectangle as box } from '../../testing/keep';

export interface Sketch {
  outline: number[][];
  exits?: object[];
  name?: string;
  level?: 'upper' | 'lower';
}

/** A site of two levels, from rooms by id. A way's id is its room's, a slash and its place from 0. */
export function siteOf(rooms: Record<string, Sketch>) {
  const siteId = 'site';
  const records = [
    { kind: 'site', id: siteId, name: 'Site' },
    ...['upper', 'lower'].flatMap((id, number) => [
      { kind: 'level', id, siteId, name: id, number },
      { kind: 'section', id: `${id}-all`, siteId, levelId: id, name: 'All' },
    ]),
    ...Object.entries(rooms).map(([id, { outline, exits = [], level = 'upper', name }]) => ({
      kind: 'room',
      id,
      siteId,
      sectionId: `${level}-all`,
      key: id,
      name: name ?? `Room ${id}`,
      outline,
      exits: exits.map((exit, place) => ({ id: String(place), ...exit })),
    })),
  ].map((record) => recordSchema.parse(record));
  return findSite(new Map(records.map((record) => [record.id, record])), siteId)!;
}
