// Only one of its rooms holds an exit, so these take a `Way`, which is the same from either end.
import { changed, type Change } from '@/lib/prep/change';
import type { Exit, Room } from '@/lib/prep/records/room';
import type { Way } from '../site';

export type ExitFields = Partial<Omit<Exit, 'id'>>;

export function newExit(id: string, fields: ExitFields): Exit {
  return {
    id,
    toId: null,
    type: 'door',
    isLocked: false,
    isStuck: false,
    isSecret: false,
    isOneWay: false,
    note: '',
    path: [],
    ...fields,
  };
}

/** A door, unless `fields` says otherwise. A null `toId` leads out of the site. */
export function joining(
  from: Room,
  toId: string | null,
  newId: () => string,
  fields: ExitFields = {},
): Change[] {
  if (toId === from.id) return [];
  return [changed(from, { exits: [...from.exits, newExit(newId(), { ...fields, toId })] })];
}

export function removingWay({ from, exit }: Way): Change[] {
  return [changed(from, { exits: from.exits.filter(({ id }) => id !== exit.id) })];
}

/** A passage that was drawn to one room is no use for another. */
function withFields(exit: Exit, fields: ExitFields): Exit {
  const isRedirected = fields.toId !== undefined && fields.toId !== exit.toId;
  return { ...exit, ...(isRedirected && { path: [] }), ...fields };
}

function handingOver(way: Way, to: Room, fields: ExitFields): Change[] {
  const { from, exit } = way;
  const taken = new Set(to.exits.map(({ id }) => id));
  let id = exit.id;
  for (let count = 1; taken.has(id); count += 1) id = `exit${count}`;
  const turned = { ...exit, id, toId: from.id, path: exit.path.toReversed() };
  return [...removingWay(way), changed(to, { exits: [...to.exits, withFields(turned, fields)] })];
}

/** The other room holds it from now on, so a one-way exit leads the other way. */
export function reversing(way: Way): Change[] {
  return way.to ? handingOver(way, way.to, {}) : [];
}

/**
 * `roomId` is the end that the GM is looking from. Making the exit one-way has it lead out of that
 * room, and a new `toId` moves its other end.
 */
export function changingWay(way: Way, fields: ExitFields, roomId = way.from.id): Change[] {
  const { from, to, exit } = way;
  if (fields.toId === roomId) return [];
  if (to?.id === roomId) {
    const { toId = from.id, ...rest } = fields;
    const isTurned = toId !== from.id || (fields.isOneWay && !exit.isOneWay);
    return isTurned ? handingOver(way, to, fields) : changingWay(way, rest);
  }
  const exits = from.exits.map((each) => (each.id === exit.id ? withFields(each, fields) : each));
  return [changed(from, { exits })];
}
