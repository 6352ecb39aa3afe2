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

export function isSameExit(one: Exit, other: Exit): boolean {
  return one.id === other.id && one.toId === other.toId;
}

export function removingWay({ from, exit }: Way): Change[] {
  return [changed(from, { exits: from.exits.filter((each) => !isSameExit(each, exit)) })];
}

/** A passage that was drawn to one room is no use for another. */
function withFields(exit: Exit, fields: ExitFields): Exit {
  const isRedirected = fields.toId !== undefined && fields.toId !== exit.toId;
  return { ...exit, ...(isRedirected && { path: [] }), ...fields };
}

/** A way is found under its exit's id, so that changes only if a neighbour to the same room has it. */
function fittedAmong(neighbours: readonly Exit[], exit: Exit): Exit {
  let fitted = exit;
  for (let count = 2; neighbours.some((each) => isSameExit(each, fitted)); count += 1) {
    fitted = { ...exit, id: `${exit.id.slice(0, 60)}-${count}` };
  }
  return fitted;
}

function handingOver(way: Way, to: Room, fields: ExitFields): Change[] {
  const { from, exit } = way;
  const turned = withFields({ ...exit, toId: from.id, path: exit.path.toReversed() }, fields);
  const exits = [...to.exits, fittedAmong(to.exits, turned)];
  return [...removingWay(way), changed(to, { exits })];
}

/** The other room holds it from now on, so a one-way exit leads the other way. */
export function reversing(way: Way, fields: ExitFields = {}): Change[] {
  return way.to ? handingOver(way, way.to, fields) : [];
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
  const others = from.exits.filter((each) => !isSameExit(each, exit));
  const edited = fittedAmong(others, withFields(exit, fields));
  const exits = from.exits.map((each) => (isSameExit(each, exit) ? edited : each));
  return [changed(from, { exits })];
}
