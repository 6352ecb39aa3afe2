// Chambers are dug one from another, which is what makes the plan connected.
import type { DiceSource } from '@/lib/dice';
import type { Point } from '@/lib/prep/records/room';
import { between, oneOf, percent } from '@/lib/dice/choose';
import { rollChamber } from './chambers';
import { Ground } from './ground';
import {
  areaOf,
  isOpposite,
  middleOf,
  movedBy,
  step,
  WEST,
  type Chamber,
  type Link,
  type PlanStyle,
  type Port,
} from './layout';

/** The plan is wider than it is tall, like the screen that it is shown on. */
const WIDENESS = 1.6;
const SQUARES_PER_ROOM = { built: 85, caves: 150 };
const TRIES_PER_CHAMBER = 80;
const CHOICES = 6;
const APPROACH = 3;

export interface Dug {
  ground: Ground;
  first: Chamber;
  /** In the first chamber's west wall, with nothing dug beyond it. */
  entrance: Port;
}

function canShareWall({ form }: Chamber): boolean {
  return form !== 'round' && form !== 'cave';
}

/** Straight, or with one bend. `heading` is the way that it runs at its end. */
function rollCorridor(dice: DiceSource, port: Port): { squares: Point[]; heading: Point } {
  const run = (from: Point, heading: Point, length: number): Point[] =>
    Array.from({ length }, (_, place) => step(from, heading, place));
  const { outside, outward } = port;
  const length = percent(dice, 12) ? between(dice, 5, 8) : between(dice, 2, 4);
  const squares = run(outside, outward, length);
  if (percent(dice, 72)) return { squares, heading: outward };
  const heading = step([0, 0], [outward[1], outward[0]], oneOf(dice, [-1, 1]));
  const pastTheBend = step(step(outside, outward, length - 1), heading);
  return { squares: [...squares, ...run(pastTheBend, heading, between(dice, 2, 5))], heading };
}

function touches({ corner: [left, top], width, height }: Chamber, [x, y]: Point): boolean {
  return x >= left - 1 && x <= left + width && y >= top - 1 && y <= top + height;
}

/** A way to dig `shape` out of `from`, if the one that the dice choose has room. */
function tryDigging(ground: Ground, from: Chamber, shape: Chamber, dice: DiceSource): Link | null {
  const port = oneOf(dice, from.ports);
  const isShared = canShareWall(from) && canShareWall(shape) && percent(dice, 22);
  const { squares, heading } = isShared
    ? { squares: [], heading: port.outward }
    : rollCorridor(dice, port);
  const isClear = squares.every((square, place) =>
    ground.isClear(square, place ? undefined : from),
  );
  if (!isClear || !ground.isFree(port)) return null;

  const doorstep = squares.at(-1) ?? step(port.outside, heading, -1);
  const facing = oneOf(
    dice,
    shape.ports.filter(({ outward }) => isOpposite(outward, heading)),
  );
  const to = movedBy(shape, step(doorstep, facing.outside, -1));
  const isEastOfEntrance = [to.corner, ...squares].every(([x]) => x >= 0);
  if (!isEastOfEntrance || squares.slice(0, -1).some((square) => touches(to, square))) return null;
  if (!ground.hasRoomFor(to, isShared ? from : undefined)) return null;
  return { from, to, ports: [port, { ...facing, outside: doorstep }], squares, isLoop: false };
}

/** A closet is a dead end, and a great hall has many doors. */
function mostLinks(chamber: Chamber): number {
  const area = areaOf(chamber);
  if (area <= 9) return 1;
  return area < 35 ? 3 : 5;
}

export function grow(dice: DiceSource, style: PlanStyle, rooms: number): Dug {
  const ground = new Ground();
  let first = rollChamber(dice, style);
  while (mostLinks(first) === 1) first = rollChamber(dice, style);
  const entrance = oneOf(
    dice,
    first.ports.filter(({ outward }) => outward === WEST),
  );
  ground.addChamber(first);
  ground.addCorridor(
    Array.from({ length: APPROACH }, (_, far) => step(entrance.outside, WEST, far)),
  );

  const halfWidth = Math.sqrt(rooms * SQUARES_PER_ROOM[style] * WIDENESS) / 2;
  const heart: Point = [halfWidth * 0.85, (halfWidth * between(dice, -25, 25)) / 100];
  function remoteness(chamber: Chamber): number {
    const [across, down] = step(middleOf(chamber), heart, -1);
    return (across ** 4 + (down * WIDENESS) ** 4) ** 0.25;
  }
  const nearest = <Item>(items: Item[], chamberOf: (item: Item) => Chamber): Item[] =>
    items.toSorted((one, other) => remoteness(chamberOf(one)) - remoteness(chamberOf(other)));

  const failures = new Map<Chamber, number>();
  function isOpen(chamber: Chamber): boolean {
    const hasDoorsLeft = ground.neighboursOf(chamber).length < mostLinks(chamber);
    return hasDoorsLeft && (failures.get(chamber) ?? 0) < TRIES_PER_CHAMBER;
  }

  while (ground.chambers.length < rooms) {
    const shape = rollChamber(dice, style);
    const open = nearest(ground.chambers.filter(isOpen), (chamber) => chamber).slice(0, CHOICES);
    const links: Link[] = [];
    for (let tries = 0; tries < 4 * CHOICES && links.length < CHOICES; tries += 1) {
      const from = oneOf(dice, open.length > 0 ? open : ground.chambers);
      const link = tryDigging(ground, from, shape, dice);
      if (link) links.push(link);
      else failures.set(from, (failures.get(from) ?? 0) + 1);
    }
    const [best] = nearest(links, ({ to }) => to);
    if (!best) continue;
    ground.addChamber(best.to);
    ground.addLink(best);
  }
  return { ground, first, entrance };
}
