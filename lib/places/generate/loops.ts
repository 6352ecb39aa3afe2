// A loop joins chambers that are close on the map but a long walk apart.
import type { DiceSource } from '@/lib/dice';
import type { Point } from '@/lib/prep/records/room';
import { shuffled } from '@/lib/dice/choose';
import { keyOf, type Ground } from './ground';
import { HEADINGS, isOpposite, step, type Chamber, type Link, type Port } from './layout';

/** In squares of corridor. It keeps corridors from zigzagging. */
const COST_OF_A_BEND = 3;

/** Short cuts that save a long walk come first. The last is for a plan that has no loop at all. */
const ROUNDS = [
  { leastWalk: 5, mostCost: 8 },
  { leastWalk: 4, mostCost: 14 },
  { leastWalk: 3, mostCost: 22 },
  { leastWalk: 2, mostCost: 60, onlyIfNone: true },
];

/** A corridor as far as it has come. It is about to enter `square`. */
interface Trail {
  start: Port;
  square: Point;
  heading: Point;
  behind: Point[];
}

function portAt(chamber: Chamber, outside: Point, heading: Point): Port | undefined {
  return chamber.ports.find(
    (port) => keyOf(port.outside) === keyOf(outside) && isOpposite(port.outward, heading),
  );
}

/** The link that a trail makes if it goes straight on, through a wall or from a doorstep. */
function arrival(ground: Ground, from: Chamber, trail: Trail): Link | null {
  const { start, square, heading, behind } = trail;
  const isThroughWall = behind.length === 0;
  const doorstep = isThroughWall ? step(square, heading, -1) : square;
  const to = ground.chamberAt(step(doorstep, heading));
  const port = to && portAt(to, doorstep, heading);
  if (!to || !port || !ground.isFree(port)) return null;
  if (!isThroughWall && !ground.isClear(square, to)) return null;
  const squares = isThroughWall ? [] : [...behind, square];
  return { from, to, ports: [start, port], squares, isLoop: true };
}

/** The cheapest way from a chamber to any that is not `near`. */
function findLoop(
  ground: Ground,
  from: Chamber,
  near: ReadonlyMap<Chamber, number>,
  mostCost: number,
): Link | null {
  const byCost = Array.from({ length: mostCost + 1 }, (): Trail[] => []);
  for (const start of from.ports.filter((port) => ground.isFree(port))) {
    byCost[0]?.push({ start, square: start.outside, heading: start.outward, behind: [] });
  }
  const seen = new Set<number>();
  for (const [cost, trails] of byCost.entries()) {
    for (const trail of trails) {
      const { start, square, heading, behind } = trail;
      const key = keyOf(square) * HEADINGS.length + HEADINGS.indexOf(heading);
      if (seen.has(key)) continue;
      seen.add(key);
      const link = arrival(ground, from, trail);
      if (link && !near.has(link.to)) return link;
      const isDoorstep = behind.length === 0;
      if (!ground.isClear(square, isDoorstep ? from : undefined)) continue;
      if (behind.some((earlier) => keyOf(earlier) === keyOf(square))) continue;
      for (const next of isDoorstep ? [heading] : HEADINGS) {
        if (isOpposite(next, heading)) continue;
        const onward = {
          start,
          square: step(square, next),
          heading: next,
          behind: [...behind, square],
        };
        byCost[cost + 1 + (next === heading ? 0 : COST_OF_A_BEND)]?.push(onward);
      }
    }
  }
  return null;
}

/** Adds up to `wanted` loops, and says how many there was room for. */
export function addLoops(ground: Ground, dice: DiceSource, wanted: number): number {
  let made = 0;
  for (const { leastWalk, mostCost, onlyIfNone } of ROUNDS) {
    for (const from of shuffled(dice, ground.chambers)) {
      if (made >= wanted || (onlyIfNone && made > 0)) return made;
      const link = findLoop(ground, from, ground.stepsFrom(from, leastWalk - 1), mostCost);
      if (!link) continue;
      ground.addLink(link);
      made += 1;
    }
  }
  return made;
}
