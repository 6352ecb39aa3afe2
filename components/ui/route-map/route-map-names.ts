/** Finds room for each place's name, clear of the markers, the other names and the map's edge. */

import type { MapPlace, Point, Size } from './route-map-layout';

export interface Area extends Point, Size {}

export interface Lettering extends Area {
  lines: string[];
  align: 'left' | 'center' | 'right';
}

export const LINE_HEIGHT = 1.15;
const EDGE = 0.55;
const GAP = 0.25;

/** A little over what the title face takes, so that no page has to wait for it and measure. */
function widthOf(text: string): number {
  const widthOfLetter = (letter: string): number => {
    if (/[ .,:;'’!|ijl]/.test(letter)) return 0.29;
    if (/[frt-]/.test(letter)) return 0.43;
    if (/[mwMW…]/.test(letter) || letter > '\u2e7f') return 1;
    return letter === letter.toLowerCase() ? 0.58 : 0.74;
  };
  return [...text].reduce((total, letter) => total + widthOfLetter(letter), 0);
}

function shortened(line: string, width: number): string {
  if (widthOf(line) <= width) return line;
  let kept = '';
  for (const letter of line) {
    if (widthOf(`${kept}${letter}…`) > width) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

interface Shape {
  width: number;
  mostLines: number;
}

function wrapped(name: string, { width, mostLines }: Shape): string[] {
  const lines: string[] = [];
  for (const word of name.trim().split(/\s+/)) {
    const last = lines.at(-1);
    const joins =
      last !== undefined && (lines.length === mostLines || widthOf(`${last} ${word}`) <= width);
    lines.push(joins ? `${lines.pop()} ${word}` : word);
  }
  return lines.map((line) => shortened(line, width));
}

/** The best first. */
const SHAPES: readonly Shape[] = [
  { width: 8, mostLines: 2 },
  { width: 12, mostLines: 2 },
  { width: 6.5, mostLines: 3 },
  { width: 14, mostLines: 1 },
  { width: 11, mostLines: 3 },
  { width: 5, mostLines: 3 },
  { width: 6, mostLines: 1 },
];

/** Below, above, beside, and then the corners. */
const SIDES: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];

export function overlap(a: Area, b: Area, gap = 0): boolean {
  return (
    a.x < b.x + b.width + gap &&
    b.x < a.x + a.width + gap &&
    a.y < b.y + b.height + gap &&
    b.y < a.y + a.height + gap
  );
}

export function squareAround({ x, y }: Point, radius: number): Area {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function lettered(place: Point, lines: string[], side: Point, reach: number, box: Size): Lettering {
  const width = Math.max(...lines.map(widthOf));
  const height = lines.length * LINE_HEIGHT;
  const away = side.x !== 0 && side.y !== 0 ? reach * 0.75 : reach;
  const x = place.x - width / 2 + side.x * (away + width / 2);
  const y = place.y - height / 2 + side.y * (away + height / 2);
  if (side.x !== 0) return { x, y, width, height, lines, align: side.x > 0 ? 'left' : 'right' };
  const slid = Math.max(EDGE, Math.min(x, box.width - EDGE - width));
  return { x: slid, y, width, height, lines, align: 'center' };
}

function isWithin({ x, y, width, height }: Area, box: Size): boolean {
  return Math.min(x, y, box.width - x - width, box.height - y - height) > EDGE - 0.01;
}

const LOOKS_BY_CLAIM: readonly MapPlace['look'][] = [
  'here',
  'open',
  'visited',
  'unvisited',
  'closed',
];

const COST = { cutShort: 40, overAWay: 3, nearAnother: 6, laterSide: 0.7, laterShape: 1 };

interface Ground {
  box: Size;
  radius: number;
  /** Points along the ways, which a name covers only if it must. */
  trodden: readonly Point[];
}

/** By id. A place that there is no room for has none, and shows its name when it is pointed at. */
export function letterNames(
  places: readonly MapPlace[],
  { box, radius, trodden }: Ground,
): Map<string, Lettering> {
  const names = new Map<string, Lettering>();
  const claim = ({ look }: MapPlace): number => LOOKS_BY_CLAIM.indexOf(look);

  for (const place of places.toSorted((a, b) => claim(a) - claim(b))) {
    const markers = places.filter((each) => each !== place).map((at) => squareAround(at, radius));
    const taken = [...markers, ...names.values()];
    const around = squareAround(place, 16);
    const nearby = trodden.map((at) => squareAround(at, 0.1)).filter((at) => overlap(at, around));
    const reach = radius * (place.look === 'here' ? 1.5 : 1.15) + GAP;
    let least = Infinity;

    SHAPES.forEach((shape, shapeRank) => {
      const lines = wrapped(place.name, shape);
      const isCutShort = lines.some((line) => line.endsWith('…'));
      SIDES.forEach((side, sideRank) => {
        const atBest =
          (isCutShort ? COST.cutShort : 0) +
          shapeRank * COST.laterShape +
          sideRank * COST.laterSide;
        if (atBest >= least) return;
        const name = lettered(place, lines, side, reach, box);
        if (!isWithin(name, box) || taken.some((area) => overlap(name, area, GAP))) return;
        const cost =
          atBest +
          nearby.filter((step) => overlap(name, step)).length * COST.overAWay +
          markers.filter((marker) => overlap(name, marker, 0.8)).length * COST.nearAnother;
        if (cost >= least) return;
        least = cost;
        names.set(place.id, name);
      });
    });
  }
  return names;
}
