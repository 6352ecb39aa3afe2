import type { DiceSource } from '@/lib/dice';
import type { Point } from '@/lib/prep/records/room';
import { between, percent } from '@/lib/dice/choose';
import type { ExitFields } from '../edits/exit-edits';
import type { Ground } from './ground';
import { areaOf, doorwayOf, middleOfSquare, step, type Chamber, type Link } from './layout';

const ROOMS_PER_SECRET_CLOSET = 12;

function withoutStraights(path: Point[]): Point[] {
  return path.filter((_, place) => {
    const [before, after] = [path[place - 1], path[place + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });
}

/** It strays less than half a square, so it stays within the rock that was left round it. */
function winding(middles: Point[], dice: DiceSource): Point[] {
  return middles.flatMap((middle, place): Point[] => {
    if (place === 0 || place === middles.length - 1) return [middle];
    if (place % 2 === 1) return [];
    return [step(middle, [between(dice, -4, 4), between(dice, -4, 4)], 0.1)];
  });
}

function isNatural({ from, to }: Link): boolean {
  return from.form === 'cave' && to.form === 'cave';
}

function pathOf(link: Link, dice: DiceSource): Point[] {
  if (link.squares.length === 0) return [doorwayOf(link.ports[0])];
  const [start, end] = [doorwayOf(link.ports[0]), doorwayOf(link.ports[1])];
  const middles = link.squares.map(middleOfSquare);
  if (isNatural(link)) return [start, ...winding(middles, dice), end];
  return withoutStraights([start, ...middles, end]);
}

function fittingsOf(link: Link, dice: DiceSource, isDeadEnd: boolean): ExitFields {
  const isRough = link.from.form === 'cave' || link.to.form === 'cave';
  if (percent(dice, isRough ? 88 : 25)) return { type: 'opening' };
  // A lock on the only way on would stop the night, so most of them guard a side room.
  if (percent(dice, isDeadEnd || link.isLoop ? 25 : 4)) return { isLocked: true };
  return { isStuck: percent(dice, 12) };
}

/** What each link is, and the closets that only a secret door leads to. */
export function fitExits(
  ground: Ground,
  dice: DiceSource,
): { exits: Map<Link, ExitFields>; closets: Set<Chamber> } {
  const firstLoop = ground.links.find(({ isLoop }) => isLoop);
  const mostClosets = Math.floor(ground.chambers.length / ROOMS_PER_SECRET_CLOSET);
  const closets = new Set<Chamber>();
  const exits = new Map<Link, ExitFields>();
  for (const link of ground.links) {
    const isDeadEnd = ground.neighboursOf(link.to).length === 1;
    const mayHide = isDeadEnd && areaOf(link.to) <= 20 && closets.size < mostClosets;
    const isSecret = (mayHide || (link.isLoop && link !== firstLoop)) && percent(dice, 28);
    if (isSecret && mayHide) closets.add(link.to);
    const fittings = isSecret ? { isSecret } : fittingsOf(link, dice, isDeadEnd);
    exits.set(link, { ...fittings, path: pathOf(link, dice) });
  }
  return { exits, closets };
}
