import { runsOf } from '@/components/ui/runs';
import type { PublicCombatant, PublicFight } from '@/lib/screen/public-view';
import { inSight, type InSight } from './in-sight';
import { kindOf, lineOf, type Line } from './lines';

const STRIP_LENGTH = 8;
const MOST_LETTERS = 6;

function isHero({ side }: PublicCombatant): boolean {
  return side === 'party';
}

/**
 * Like foes who stand together share a cell. Heroes keep theirs however far off their turns are,
 * and fallen ones for as long as there is room.
 */
export function cellsOf(order: readonly PublicCombatant[]): Pick<InSight<Line>, 'rows' | 'more'> {
  const standing = inSight(order, { comfortable: 0, most: Infinity }).rows;
  const fighting = standing.map(({ entry }) => entry);
  const andTheFallen = order.flatMap((each) => {
    if (fighting.includes(each)) return each;
    return each.plight === 'Fallen' ? { ...each, isUp: false } : [];
  });
  const roomy = runsOf(andTheFallen, kindOf).map(lineOf);
  if (roomy.length <= STRIP_LENGTH) {
    return { rows: roomy.map((entry, place) => ({ entry, place })), more: 0 };
  }

  const lines = runsOf(fighting, kindOf).map(lineOf);
  const heroes = lines.filter(({ members }) => members.some(isHero));
  return inSight(lines, {
    comfortable: 0,
    // A party that fills the strip has one more cell, for the foe who is up.
    most: heroes.length === STRIP_LENGTH ? STRIP_LENGTH + 1 : STRIP_LENGTH,
    stays: (line) => heroes.includes(line),
    sizeOf: ({ members }) => members.length,
  });
}

/**
 * Where whole sides take turns, one row would leave no room for the foes of a big party. Each side
 * then has a row, and the rows keep their places from turn to turn.
 */
export function rowsOf({
  order,
  sides,
}: Pick<PublicFight, 'order' | 'sides'>): ReturnType<typeof cellsOf>[] {
  const whole = cellsOf(order);
  if (!sides || (whole.more === 0 && whole.rows.length <= STRIP_LENGTH)) return [whole];
  return [order.filter(isHero), order.filter((each) => !isHero(each))]
    .map(cellsOf)
    .filter(({ rows }) => rows.length > 0);
}

/** The letters that one cell has room for. Whoever is up is among them. */
export function lettersOf(members: PublicCombatant[]): InSight<PublicCombatant> {
  return inSight(members, { comfortable: MOST_LETTERS, most: MOST_LETTERS - 1 });
}
