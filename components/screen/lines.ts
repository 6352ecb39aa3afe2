import { runsOf } from '@/components/ui/runs';
import type { PublicCombatant } from '@/lib/screen/public-view';
import { inSight, type InSight } from './in-sight';

/** How many rows one column holds, and two. */
const ONE_COLUMN = 11;
const TWO_COLUMNS = 20;
const SMALLEST_MOB = 3;
const LETTERS_TO_A_ROW = 13;

/** One combatant, or a mob of them. */
export interface Line {
  members: PublicCombatant[];
  isUp: boolean;
  isOut: boolean;
}

export interface Listing extends InSight<Line> {
  columns: 1 | 2;
  /** About how many plain rows tall it all is. */
  height: number;
}

export function kindOf({ name, mark, side }: PublicCombatant): string | null {
  return mark && `${side} ${name}`;
}

export function lineOf(members: PublicCombatant[]): Line {
  return {
    members,
    isUp: members.some(({ isUp }) => isUp),
    isOut: members.every(({ isOut }) => isOut),
  };
}

function linesOf(groups: PublicCombatant[][]): Line[] {
  return groups
    .flatMap((group) => (group.length < SMALLEST_MOB ? group.map((one) => [one]) : [group]))
    .map(lineOf);
}

/** Look-alikes from all over the order, each kind at the place of its first. */
function gathered(order: readonly PublicCombatant[]): PublicCombatant[][] {
  const kinds = new Map<string | number, PublicCombatant[]>();
  order.forEach((combatant, place) => {
    const kind = kindOf(combatant) ?? place;
    kinds.set(kind, [...(kinds.get(kind) ?? []), combatant]);
  });
  return [...kinds.values()];
}

function heightOf(lines: readonly Line[]): number {
  const heights = lines.map(({ members: { length } }) =>
    length === 1 ? 1 : 1.5 + length / LETTERS_TO_A_ROW,
  );
  return heights.reduce((sum, height) => sum + height, 0);
}

function chooseLines(order: readonly PublicCombatant[]): Line[] {
  if (order.length <= ONE_COLUMN) return order.map((one) => lineOf([one]));
  const runs = linesOf(runsOf(order, kindOf));
  const standing = runs.filter(({ isOut }) => !isOut);
  return standing.length <= TWO_COLUMNS ? runs : linesOf(gathered(order));
}

/** Folds a big fight's mobs, and gives up the exact order only when that is not enough. */
export function listingOf(order: readonly PublicCombatant[]): Listing {
  const lines = chooseLines(order);
  const sight = inSight(lines, {
    comfortable: ONE_COLUMN,
    most: TWO_COLUMNS,
    stays: ({ members }) => members.some(({ side }) => side === 'party'),
    sizeOf: ({ members }) => members.length,
  });
  const height = heightOf(sight.rows.map(({ entry }) => entry));
  const isTall = height > ONE_COLUMN && sight.rows.length > 2;
  return { ...sight, height, columns: isTall ? 2 : 1 };
}
