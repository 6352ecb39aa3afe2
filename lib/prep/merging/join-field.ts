// Exits, members, rows and their like are edited one at a time, so two tabs' edits are joined.
import { recordSchema, type PrepRecord, type RecordKind } from '../records';
import type { Exit } from '../records/room';
import { doClash, mergeParts } from './merge-parts';

const JOINED_FIELDS: Partial<Record<RecordKind, string[]>> = {
  room: ['exits'],
  group: ['members', 'routeIds', 'second'],
  level: ['assets'],
  section: ['assets', 'danger'],
  randomTable: ['rows'],
};

export interface Joined {
  value: unknown;
  /** Present if both sides changed the very same thing. `value` then has the other side's. */
  ifMine?: unknown;
}

interface Stop {
  id: string;
  roomId: string;
}

/** A route may call at one room twice, so each visit has an id of its own. */
function asStops(roomIds: string[]): Stop[] {
  return roomIds.map((roomId, place) => {
    const visit = roomIds.slice(0, place).filter((other) => other === roomId).length;
    return { id: `${roomId} ${visit}`, roomId };
  });
}

/** Changes the form of a group's route, or of the one in its second post. */
function withRoute<From>(field: string, value: unknown, change: (route: From) => unknown): unknown {
  if (field === 'routeIds') return change(value as From);
  if (field !== 'second' || !value) return value;
  return { ...value, routeIds: change((value as { routeIds: From }).routeIds) };
}

/** Exits to two rooms may share an id. Such ones are told apart by where they lead. */
function toldApart(sides: Exit[][]): Exit[][] {
  const isPlain = (id: string): boolean => {
    const counts = sides.map((side) => side.filter((exit) => exit.id === id).length);
    return counts[0] === 1 && Math.max(...counts) === 1;
  };
  return sides.map((side) =>
    side.map((exit) => (isPlain(exit.id) ? exit : { ...exit, id: `${exit.id} ${exit.toId}` })),
  );
}

/** The sides as lists of parts with an id each, the base first. */
function asParts(field: string, sides: unknown[]): unknown[] {
  if (field === 'exits') return toldApart(sides as Exit[][]);
  return sides.map((side) => withRoute(field, side, asStops));
}

function fromParts(field: string, parts: unknown): unknown {
  if (field === 'exits') {
    return (parts as Exit[]).map((exit) => ({ ...exit, id: exit.id.split(' ')[0] }));
  }
  return withRoute(field, parts, (stops: Stop[]) => stops.map(({ roomId }) => roomId));
}

/** Null for a field that is taken whole, or if the two edits add up to more than it can hold. */
export function joinField(
  theirs: PrepRecord,
  field: string,
  was: unknown,
  mine: unknown,
): Joined | null {
  if (was === undefined || !JOINED_FIELDS[theirs.kind]?.includes(field)) return null;
  const [base, here, there] = asParts(field, [was, mine, Reflect.get(theirs, field)]);
  const [value, ifMine] = [mergeParts(base, there, here), mergeParts(base, here, there)].map(
    (merged) => fromParts(field, merged),
  );
  const fits = (each: unknown): boolean =>
    recordSchema.safeParse({ ...theirs, [field]: each }).success;
  if (!fits(value) || !fits(ifMine)) return null;
  return doClash(base, here, there) ? { value, ifMine } : { value };
}
