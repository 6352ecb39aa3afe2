// From a grid of chambers, corridors and doors to rooms joined by exits.
import { letterFor } from '@/lib/engine/fight/marks';
import { addTo } from '@/lib/engine/grouping';
import type { Fittings, PrintedRoom } from './printed-site';
import { besides, between, fitsOnto, outlineOf, withoutStraights, type Square } from './squares';

/** A longer corridor is cut into stretches, so that the players' map grows as they walk it. */
const LONGEST_CORRIDOR = 40;

export interface Chamber extends Omit<PrintedRoom, 'exits' | 'outline'> {
  squares: Square[];
  /** Left out, it follows the squares. */
  outline?: PrintedRoom['outline'];
}

export interface Grid {
  chambers: Chamber[];
  /** Those that are in no chamber. */
  floor: Square[];
  /** A door with floor on only one side leads out of the site. */
  doors: Map<Square, Fittings>;
  /** What is to be found in a corridor. */
  marks: Map<Square, string[]>;
}

interface Link {
  ends: [Chamber, Chamber | null];
  /** From a square of the one to a square of the other, or to the rock beyond the way out. */
  course: Square[];
  fittings: Fittings;
}

/** Of two doors side by side, the second becomes a stretch of corridor with a note. */
function partDoors({ doors, floor, marks }: Grid): void {
  const kept = new Set<Square>();
  for (const [square, { type, note }] of doors) {
    if (!besides(square).some((beside) => kept.has(beside))) {
      kept.add(square);
      continue;
    }
    doors.delete(square);
    floor.push(square);
    if (type !== 'opening') addTo(marks, square, note || `A ${type}`);
  }
}

function corridorsOf({ floor, doors, marks }: Grid, owners: Map<Square, Chamber>): Chamber[] {
  const free = new Set(floor.filter((square) => !doors.has(square) && !owners.has(square)));
  const corridors: Chamber[] = [];
  for (const first of free) {
    const shape = new Set([first]);
    free.delete(first);
    for (const square of shape) {
      for (const next of besides(square)) {
        if (shape.size >= LONGEST_CORRIDOR || !free.has(next) || !fitsOnto(shape, next)) continue;
        shape.add(next);
        free.delete(next);
      }
    }
    const squares = [...shape];
    const features = [...new Set(squares.flatMap((square) => marks.get(square) ?? []))];
    const corridor = { key: '', name: 'Corridor', squares, features };
    for (const square of squares) owners.set(square, corridor);
    corridors.push(corridor);
  }
  return corridors;
}

function doorLinks({ doors }: Grid, owners: Map<Square, Chamber>): Link[] {
  return [...doors].flatMap(([door, fittings]): Link[] => {
    const [near, ...others] = besides(door).filter((square) => owners.has(square));
    const from = near === undefined ? undefined : owners.get(near);
    if (near === undefined || !from || owners.has(door)) return [];
    const beyond = others.filter((square) => owners.get(square) !== from);
    if (others.length === 0) {
      return [{ ends: [from, null], course: [near, door, 2 * door - near], fittings }];
    }
    return beyond.map((far) => ({
      ends: [from, owners.get(far) ?? null],
      course: [near, door, far],
      fittings,
    }));
  });
}

/** Where two touch with no door between. However long they run side by side, that is one opening. */
function openLinks(areas: Chamber[], owners: Map<Square, Chamber>): Link[] {
  const done = new Set<Chamber>();
  return areas.flatMap((area) => {
    done.add(area);
    const links = new Map<Chamber, Link>();
    for (const square of area.squares) {
      for (const beside of besides(square)) {
        const other = owners.get(beside);
        if (!other || done.has(other) || links.has(other)) continue;
        const fittings = { type: 'opening' } as const;
        links.set(other, { ends: [area, other], course: [square, beside], fittings });
      }
    }
    return [...links.values()];
  });
}

function leaving(link: Link, area: Chamber): Link {
  const [from, to] = link.ends;
  if (from === area || !to) return link;
  return { ...link, ends: [to, from], course: link.course.toReversed() };
}

/** Null unless the corridor is one unbranching line between the two squares. */
function walkThrough({ squares }: Chamber, start: Square, end: Square): Square[] | null {
  const left = new Set(squares);
  const walk = [start];
  for (let here = start; here !== end;) {
    left.delete(here);
    const [next, branch] = besides(here).filter((square) => left.has(square));
    if (next === undefined || branch !== undefined) return null;
    walk.push((here = next));
  }
  return walk.length === squares.length ? walk : null;
}

function bothOf(one: Fittings, other: Fittings): Fittings {
  const types = [one.type, other.type];
  return {
    type: types.includes('stairs') ? 'stairs' : types.includes('door') ? 'door' : 'opening',
    isLocked: one.isLocked || other.isLocked,
    isStuck: one.isStuck || other.isStuck,
    note: [...new Set([one.note, other.note])].filter(Boolean).join('; '),
  };
}

/** A bare corridor that only leads from here to there is an exit, and no room. */
function asOneLink(corridor: Chamber, links: Link[]): Link | null {
  const outward = links.map((link) => leaving(link, corridor));
  const [back, on] = outward.toSorted(
    (one, other) => Number(!one.ends[1]) - Number(!other.ends[1]),
  );
  const [from, to] = [back?.ends[1], on?.ends[1] ?? null];
  if (links.length !== 2 || !back || !on || !from || from === to) return null;
  // With a secret door at one end, it is a dead end for whoever comes from the other.
  if (corridor.features?.length || back.fittings.isSecret || on.fittings.isSecret) return null;
  const walk = walkThrough(corridor, back.course[0]!, on.course[0]!);
  if (!walk) return null;
  const course = [...back.course.slice(1).toReversed(), ...walk, ...on.course.slice(1)];
  const turns = pathOf(course).length;
  return turns > 100
    ? null
    : { ends: [from, to], course, fittings: bothOf(back.fittings, on.fittings) };
}

function pathOf(course: Square[]): PrintedRoom['outline'] {
  const start = between(course[0]!, course[1]!);
  if (course.length === 2) return [start];
  const middles = course.slice(1, -1).map((square) => between(square, square));
  return withoutStraights([start, ...middles, between(course.at(-2)!, course.at(-1)!)]);
}

/** The chambers, and then each corridor that branches or holds something, keyed by letter. */
export function roomsOf(grid: Grid): PrintedRoom[] {
  const owners = new Map<Square, Chamber>();
  for (const chamber of grid.chambers) {
    for (const square of chamber.squares) owners.set(square, chamber);
  }
  partDoors(grid);
  const corridors = new Set(corridorsOf(grid, owners));
  const areas = [...grid.chambers, ...corridors];
  const linksOf = new Map(areas.map((area) => [area, new Set<Link>()]));
  const at = (link: Link): Set<Link>[] =>
    link.ends.flatMap((end) => (end && linksOf.get(end)) ?? []);
  for (const link of [...doorLinks(grid, owners), ...openLinks(areas, owners)]) {
    for (const links of at(link)) links.add(link);
  }

  for (const corridor of corridors) {
    const halves = [...(linksOf.get(corridor) ?? [])];
    const whole = asOneLink(corridor, halves);
    if (!whole) continue;
    for (const half of halves) for (const links of at(half)) links.delete(half);
    for (const links of at(whole)) links.add(whole);
    corridors.delete(corridor);
  }
  [...corridors].forEach((corridor, place) => (corridor.key = letterFor(place)));

  return [...grid.chambers, ...corridors].map((area) => {
    const { squares, outline = outlineOf(squares), ...room } = area;
    const held = [...(linksOf.get(area) ?? [])].filter(({ ends }) => ends[0] === area);
    const exits = held.map(({ ends, course, fittings }) => {
      return { ...fittings, to: ends[1]?.key ?? null, path: pathOf(course) };
    });
    return { ...room, outline, exits };
  });
}
