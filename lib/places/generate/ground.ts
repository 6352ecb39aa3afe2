import type { Point } from '@/lib/prep/records/room';
import { step, type Chamber, type Link, type Port } from './layout';

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across): Point => [across, down]));

export function keyOf([x, y]: Point): number {
  return x * 65_536 + y;
}

function squaresOf({ corner, width, height }: Chamber, margin = 0): Point[] {
  const squares: Point[] = [];
  for (let x = -margin; x < width + margin; x += 1) {
    for (let y = -margin; y < height + margin; y += 1) squares.push(step(corner, [x, y]));
  }
  return squares;
}

/** What has been dug so far. A square of rock is left round everything, but for shared walls. */
export class Ground {
  readonly chambers: Chamber[] = [];
  readonly links: Link[] = [];
  private readonly dug = new Map<number, Chamber | 'corridor'>();
  private readonly doorsteps = new Set<number>();
  private readonly neighbours = new Map<Chamber, Chamber[]>();

  chamberAt(square: Point): Chamber | undefined {
    const there = this.dug.get(keyOf(square));
    return there === 'corridor' ? undefined : there;
  }

  neighboursOf(chamber: Chamber): readonly Chamber[] {
    return this.neighbours.get(chamber) ?? [];
  }

  /** How many links each chamber is from this one, nearest first. */
  stepsFrom(start: Chamber, reach = Infinity): Map<Chamber, number> {
    const steps = new Map([[start, 0]]);
    for (const [chamber, count] of steps) {
      if (count >= reach) break;
      for (const other of this.neighboursOf(chamber)) {
        if (!steps.has(other)) steps.set(other, count + 1);
      }
    }
    return steps;
  }

  /** Whether a corridor can run here, touching nothing but the chamber that it opens on. */
  isClear(square: Point, opensOn?: Chamber): boolean {
    return AROUND.every((by) => (this.dug.get(keyOf(step(square, by))) ?? opensOn) === opensOn);
  }

  /** No doorway has been made in it or right beside it. */
  isFree({ outside, outward: [across, down] }: Port): boolean {
    return [-1, 0, 1].every((by) => !this.doorsteps.has(keyOf(step(outside, [down, across], by))));
  }

  /** Boxes may stand wall to wall, and any chamber against the one that it opens from. */
  hasRoomFor(chamber: Chamber, against?: Chamber): boolean {
    const mayTouch = (other: Chamber | 'corridor' | undefined): boolean =>
      other === undefined ||
      other === against ||
      (other !== 'corridor' && other.form === 'box' && chamber.form === 'box');
    return (
      squaresOf(chamber).every((square) => !this.dug.has(keyOf(square))) &&
      squaresOf(chamber, 1).every((square) => mayTouch(this.dug.get(keyOf(square))))
    );
  }

  addChamber(chamber: Chamber): void {
    this.chambers.push(chamber);
    for (const square of squaresOf(chamber)) this.dug.set(keyOf(square), chamber);
  }

  addCorridor(squares: readonly Point[]): void {
    for (const square of squares) this.dug.set(keyOf(square), 'corridor');
  }

  addLink(link: Link): void {
    const { from, to, ports, squares } = link;
    this.links.push(link);
    this.addCorridor(squares);
    for (const { outside } of ports) this.doorsteps.add(keyOf(outside));
    this.neighbours.set(from, [...this.neighboursOf(from), to]);
    this.neighbours.set(to, [...this.neighboursOf(to), from]);
  }
}
