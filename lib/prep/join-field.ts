// A room's exits and a group's members are edited one at a time, so two tabs' edits are joined.
import { doClash, mergeParts } from './merge-parts';
import { recordSchema, type PrepRecord, type RecordKind } from './records';

const JOINED_FIELDS: Partial<Record<RecordKind, string[]>> = {
  room: ['exits'],
  group: ['members', 'routeIds', 'second'],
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

/** Null for a field that is taken whole, or if the two edits add up to more than it can hold. */
export function joinField(
  theirs: PrepRecord,
  field: string,
  was: unknown,
  mine: unknown,
): Joined | null {
  if (was === undefined || !JOINED_FIELDS[theirs.kind]?.includes(field)) return null;
  const [base, here, there] = [was, mine, Reflect.get(theirs, field)].map((side) =>
    withRoute(field, side, asStops),
  );
  const [value, ifMine] = [mergeParts(base, there, here), mergeParts(base, here, there)].map(
    (merged) => withRoute(field, merged, (stops: Stop[]) => stops.map(({ roomId }) => roomId)),
  );
  const fits = (each: unknown): boolean =>
    recordSchema.safeParse({ ...theirs, [field]: each }).success;
  if (!fits(value) || !fits(ifMine)) return null;
  return doClash(base, here, there) ? { value, ifMine } : { value };
}
