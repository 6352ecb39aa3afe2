import type { DiceSource } from '@/lib/dice';
import type { Point } from '@/lib/prep/records/room';
import { between, oneOf, percent } from '@/lib/dice/choose';
import {
  EAST,
  NORTH,
  SOUTH,
  WEST,
  type Chamber,
  type Form,
  type PlanStyle,
  type Port,
} from './layout';
import { apse, box, cave, cross, ell, octagon, round } from './outlines';

type Recipe = [weight: number, form: Form, draw: (dice: DiceSource) => Point[]];

const odd = (dice: DiceSource, least: number, most: number): number =>
  least + 2 * between(dice, 0, (most - least) / 2);

const RECIPES: Record<PlanStyle, Recipe[]> = {
  built: [
    [5, 'box', (dice) => box(between(dice, 2, 3), 3)],
    [9, 'box', (dice) => box(between(dice, 4, 6), between(dice, 3, 5))],
    [3, 'box', (dice) => box(between(dice, 7, 11), between(dice, 5, 7))],
    [1, 'box', (dice) => box(between(dice, 8, 12), 3)],
    [2, 'round', (dice) => round(odd(dice, 5, 7))],
    [1, 'octagon', (dice) => octagon(odd(dice, 7, 9), 7, 2)],
    [1, 'cross', (dice) => cross(odd(dice, 7, 11), 7, 2)],
    [2, 'ell', (dice) => ell(between(dice, 6, 8), between(dice, 5, 7), 3)],
    [1, 'apse', (dice) => apse(between(dice, 8, 11), odd(dice, 5, 7))],
    [1, 'cave', (dice) => cave(between(dice, 6, 10), between(dice, 5, 7), dice)],
  ],
  caves: [
    [4, 'cave', (dice) => cave(between(dice, 4, 5), 4, dice)],
    [8, 'cave', (dice) => cave(between(dice, 6, 9), between(dice, 5, 7), dice)],
    [2, 'cave', (dice) => cave(between(dice, 10, 13), between(dice, 4, 5), dice)],
    [2, 'cave', (dice) => cave(between(dice, 11, 15), between(dice, 8, 11), dice)],
  ],
};

function sizeOf(outline: Point[]): Point {
  return [Math.max(...outline.map(([x]) => x)), Math.max(...outline.map(([, y]) => y))];
}

function turned(outline: Point[], quarters: number): Point[] {
  if (quarters === 0) return outline;
  const [, height] = sizeOf(outline);
  return turned(
    outline.map(([x, y]) => [height - y, x]),
    quarters - 1,
  );
}

/** The whole squares of a wall. A door looks wrong in a corner, so a long wall spares its ends. */
function squaresAlong(one: number, other: number): number[] {
  const [first, last] = [Math.ceil(Math.min(one, other)), Math.floor(Math.max(one, other))];
  const spared = last - first >= 3 ? 1 : 0;
  const length = Math.max(0, last - first - 2 * spared);
  return Array.from({ length }, (_, place) => first + spared + place);
}

function portsOf(outline: Point[], [width, height]: Point): Port[] {
  return outline.flatMap(([x, y], place): Port[] => {
    const [nextX, nextY] = outline[(place + 1) % outline.length] ?? [x, y];
    if (y === nextY && (y === 0 || y === height)) {
      const [row, outward] = y === 0 ? [-1, NORTH] : [height, SOUTH];
      return squaresAlong(x, nextX).map((column) => ({ outside: [column, row], outward }));
    }
    if (x === nextX && (x === 0 || x === width)) {
      const [column, outward] = x === 0 ? [-1, WEST] : [width, EAST];
      return squaresAlong(y, nextY).map((row) => ({ outside: [column, row], outward }));
    }
    return [];
  });
}

/** A chamber of any shape and size, with a port on each side, that has yet to be put anywhere. */
export function rollChamber(dice: DiceSource, style: PlanStyle): Chamber {
  const recipes = RECIPES[style].flatMap((recipe) => Array<Recipe>(recipe[0]).fill(recipe));
  const [, form, draw] = oneOf(dice, recipes);
  const outline = turned(draw(dice), between(dice, 0, 1) * 2 + Number(percent(dice, 40)));
  const size = sizeOf(outline);
  const [width, height] = size;
  return { form, corner: [0, 0], width, height, outline, ports: portsOf(outline, size) };
}
