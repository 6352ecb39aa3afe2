/** Where a map's places and ways fall in its box. All lengths are in ems of its lettering. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface MapPlace extends Point {
  id: string;
  name: string;
  look: 'here' | 'visited' | 'open' | 'unvisited' | 'closed';
  isEnd?: boolean;
  /** A figure or a sign on the marker's shoulder. */
  badge?: string | number;
  /** Said after its name on hover and to a screen reader, in place of the badge: "2 required". */
  note?: string;
}

export interface MapWay {
  from: string;
  to: string;
  look: 'walked' | 'plain' | 'closed';
  isPassage?: boolean;
  isOneWay?: boolean;
}

/** `frame` shows the whole sheet, and `places` closes in on the part that has any. */
export type Fit = 'frame' | 'places';

export const SHEET: Size = { width: 100, height: 60 };

/** Room at the edges for a marker and its name. */
const MARGIN: Point = { x: 2.2, y: 2.6 };
const MARGIN_AROUND_PLACES: Point = { x: 4, y: 3.4 };
/** Two neighbours alone on a map are not flung to its ends. */
const MOST_EMS_TO_A_UNIT = 0.55;
/** How far the country is drawn out one way, to fill a box of another shape. */
const MOST_STRETCH = 2.2;

export interface Projection {
  toBox(point: Point): Point;
  /** Ems to one unit of the sheet. */
  scale: Point;
}

export function projectionOf(places: readonly Point[], box: Size, fit: Fit): Projection {
  function along(axis: keyof Point, side: keyof Size): { middle: number; scale: number } {
    if (fit === 'frame' || places.length === 0) {
      const room = Math.max(1, box[side] - 2 * MARGIN[axis]);
      return { middle: SHEET[side] / 2, scale: room / SHEET[side] };
    }
    const all = places.map((place) => place[axis]);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    const margin = Math.min(MARGIN_AROUND_PLACES[axis], box[side] / 5);
    const scale = Math.min(MOST_EMS_TO_A_UNIT, (box[side] - 2 * margin) / (most - least));
    return { middle: (least + most) / 2, scale };
  }
  const [across, down] = [along('x', 'width'), along('y', 'height')];
  const most = fit === 'frame' ? Infinity : MOST_STRETCH * Math.min(across.scale, down.scale);
  const scale = { x: Math.min(across.scale, most), y: Math.min(down.scale, most) };
  return {
    scale,
    toBox: ({ x, y }) => ({
      x: box.width / 2 + (x - across.middle) * scale.x,
      y: box.height / 2 + (y - down.middle) * scale.y,
    }),
  };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Markers shrink as places crowd together, to leave room for names. One close pair is let be. */
export function markerRadius(places: readonly Point[]): number {
  const toNearest = (place: Point): number =>
    Math.min(...places.filter((other) => other !== place).map((other) => distance(place, other)));
  const gaps = places.map(toNearest).toSorted((a, b) => a - b);
  const usualGap = gaps[Math.floor(gaps.length / 2)] ?? Infinity;
  return Math.max(0.4, Math.min(0.85, usualGap / 6));
}

export interface Curve {
  way: MapWay;
  start: Point;
  control: Point;
  end: Point;
}

/** `share` runs from 0 at its start to 1 at its end. */
export function pointOn({ start, control, end }: Curve, share: number): Point {
  const rest = 1 - share;
  const blend = (axis: keyof Point): number =>
    rest * rest * start[axis] + 2 * rest * share * control[axis] + share * share * end[axis];
  return { x: blend('x'), y: blend('y') };
}

/** Points along it, about `step` apart, without its ends. */
export function pointsAlong(curve: Curve, step: number): Point[] {
  const pieces = Math.max(2, Math.round(distance(curve.start, curve.end) / step));
  return Array.from({ length: pieces - 1 }, (_, place) => pointOn(curve, (place + 1) / pieces));
}

const LOOKS_BY_RANK: readonly MapWay['look'][] = ['closed', 'plain', 'walked'];

/** A way that is listed from both of its ends is drawn once. The walked come last, and so on top. */
function withoutTwins(ways: readonly MapWay[]): MapWay[] {
  const rank = ({ look }: MapWay): number => LOOKS_BY_RANK.indexOf(look);
  const kept = new Map<string, MapWay>();
  for (const way of ways) {
    const key = JSON.stringify([[way.from, way.to].toSorted(), way.isPassage ?? false]);
    const twin = kept.get(key) ?? way;
    kept.set(key, {
      ...twin,
      look: rank(way) > rank(twin) ? way.look : twin.look,
      isOneWay: twin.isOneWay && way.isOneWay && twin.from === way.from,
    });
  }
  return [...kept.values()].toSorted((a, b) => rank(a) - rank(b));
}

/** From 0 up to 1, and always the same for the same words, so that a map does not stir. */
export function whimOf(words: string): number {
  const mix = (sum: number, letter: string): number => (sum * 131 + letter.charCodeAt(0)) % 9973;
  return [...words].reduce(mix, 7) / 9973;
}

/** How far a way bows, as a share of its length, in the order tried. */
const BOWS = [0.12, -0.12, 0.3, -0.3, 0.5, -0.5];
const PASSAGE_BOWS = [0.36, -0.36, 0.55, -0.55];
const CLEARANCE = 1.5;

/** Each bows a little, and further if it would otherwise seem to call at a place that it passes. */
export function curvesOf(ways: readonly MapWay[], places: readonly MapPlace[], box: Size): Curve[] {
  const byId = new Map(places.map((place) => [place.id, place]));
  const isOutside = ({ x, y }: Point): boolean => Math.min(x, y, box.width - x, box.height - y) < 1;

  return withoutTwins(ways).flatMap((way) => {
    const [start, end] = [byId.get(way.from), byId.get(way.to)];
    if (!start || !end || start === end) return [];
    const others = places.filter((place) => place !== start && place !== end);
    const isAstray = (point: Point): boolean =>
      isOutside(point) || others.some((other) => distance(other, point) < CLEARANCE);
    const side = whimOf(way.from + way.to) < 0.5 ? 1 : -1;
    const choices = (way.isPassage ? PASSAGE_BOWS : BOWS).map((bow) => ({
      way,
      start,
      end,
      control: {
        x: (start.x + end.x) / 2 + side * bow * (end.y - start.y),
        y: (start.y + end.y) / 2 - side * bow * (end.x - start.x),
      },
    }));
    return choices.find((curve) => !pointsAlong(curve, 1).some(isAstray)) ?? choices.slice(0, 1);
  });
}
