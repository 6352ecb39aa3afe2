// Two tabs' edits of a record with many parts, such as a book or a room, are joined part by part.
// A book's shape is the rule set's own: all that is known here is that a part has an id.
import { isFields, type Fields } from '@/lib/engine/fields';
import { isSame } from '../change';

type Part = Fields & { id: string };

function isParts(value: unknown): value is Part[] {
  return Array.isArray(value) && value.every((each) => typeof each?.id === 'string');
}

function idsOf(parts: readonly Part[]): string[] {
  return parts.map(({ id }) => id);
}

/** Whether two lists differ in the order of the ids that all of `sides` still have. */
function differInOrder(one: string[], other: string[], sides: string[][]): boolean {
  const isShared = (id: string): boolean => sides.every((side) => side.includes(id));
  return !isSame(one.filter(isShared), other.filter(isShared));
}

function doOrdersClash(base: string[], one: string[], other: string[]): boolean {
  const sides = [base, one, other];
  return (
    differInOrder(base, one, sides) &&
    differInOrder(base, other, sides) &&
    differInOrder(one, other, sides)
  );
}

/** The order of whichever side has changed it, with the other's new parts behind their neighbours. */
function orderOf(base: string[], winner: string[], loser: string[]): string[] {
  const isReordered = differInOrder(base, winner, [base, winner, loser]);
  const [leading, other] = isReordered ? [winner, loser] : [loser, winner];
  const order = [...leading];
  other.forEach((id, place) => {
    if (!order.includes(id)) order.splice(order.indexOf(other[place - 1] ?? '') + 1, 0, id);
  });
  return order;
}

function mergeLists(base: Part[], winner: Part[], loser: Part[]): unknown[] {
  const find = (parts: Part[], id: string): Part | undefined =>
    parts.find((part) => part.id === id);
  return orderOf(idsOf(base), idsOf(winner), idsOf(loser)).flatMap(
    (id) => mergeParts(find(base, id), find(winner, id), find(loser, id)) ?? [],
  );
}

/** Both sides' changes to `base`. Where they have changed the very same thing, `winner`'s stands. */
export function mergeParts(base: unknown, winner: unknown, loser: unknown): unknown {
  if (isSame(loser, base) || isSame(loser, winner)) return winner;
  if (isSame(winner, base)) return loser;
  if (isParts(base) && isParts(winner) && isParts(loser)) return mergeLists(base, winner, loser);
  if (!isFields(base) || !isFields(winner) || !isFields(loser)) return winner;
  const fields = Object.keys({ ...winner, ...loser })
    .map((field) => [field, mergeParts(base[field], winner[field], loser[field])])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields);
}

/** Whether it matters who wins. The order of parts that both sides have added does not count. */
export function doClash(base: unknown, one: unknown, other: unknown): boolean {
  if (isSame(one, base) || isSame(other, base) || isSame(one, other)) return false;
  if (isParts(base) && isParts(one) && isParts(other)) {
    if (doOrdersClash(idsOf(base), idsOf(one), idsOf(other))) return true;
    const clashesAt = ({ id }: Part): boolean => {
      const [was, here, there] = [base, one, other].map((side) =>
        side.find((part) => part.id === id),
      );
      return doClash(was, here, there);
    };
    return [...one, ...other].some(clashesAt);
  }
  if (!isFields(base) || !isFields(one) || !isFields(other)) return true;
  return Object.keys({ ...one, ...other }).some((field) =>
    doClash(base[field], one[field], other[field]),
  );
}
