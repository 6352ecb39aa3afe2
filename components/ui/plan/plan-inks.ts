// From a drawing to SVG paths. Neighbours share a path, so a great plan is a few hundred elements,
// and the browser paints only those in sight.
import type { Drawing, DrawnDoorway, DrawnPassage, DrawnRoom } from '@/lib/places/map/drawing';
import type { Point } from '@/lib/prep/records/room';
import { cracks, flagstones } from './plan-floors';
import { pillars, pool, roughened, rubble } from './plan-looks';
import { clockwise, facing, inset, line, loop, stretchesOf } from './plan-pen';
import { rockAlong, rockAround } from './plan-rock';

/** From the bottom up. Each is a class in the plan's style sheet. */
export const INKS = [
  'rock',
  'passageRock',
  'hatching',
  'passageWall',
  'passageShade',
  'passageFloor',
  'passageGrid',
  'floor',
  'flags',
  'cracks',
  'water',
  'grid',
  'shade',
  'ripples',
  'stones',
  'pillarShade',
  'pillars',
  'wall',
  'gap',
  'treads',
  'jambs',
  'leaf',
] as const;

export type Ink = (typeof INKS)[number];
type Strokes = Partial<Record<Ink, string>>;

/** The squares along one side of a block. */
const BLOCK = 24;

function paving(outline: Point[]): Strokes {
  return { flags: flagstones(outline), cracks: cracks(outline) };
}

function lookOf({ look }: DrawnRoom, outline: Point[]): Strokes {
  if (look === 'plain') return paving(outline);
  if (look === 'pillars')
    return { ...paving(outline), pillars: pillars(outline, 0), pillarShade: pillars(outline, 0.1) };
  if (look === 'rubble') return { stones: rubble(outline, 0.55) };
  if (look === 'cave') return { stones: rubble(outline, 1.5) };
  const { shore, ripples } = pool(outline);
  return { water: shore, ripples };
}

function strokesOfRoom(room: DrawnRoom): Strokes {
  const outline = clockwise(room.outline);
  const walls = room.look === 'cave' ? roughened(outline) : outline;
  const shape = loop(walls);
  return {
    rock: shape,
    hatching: rockAround(outline),
    floor: shape,
    grid: shape,
    shade: loop(inset(walls, 0.18)),
    wall: shape,
    ...lookOf(room, outline),
  };
}

const inked = new WeakMap<Point[], { look: string; strokes: Strokes }>();

/** Most of a plan outlives an edit. */
function inkRoom(room: DrawnRoom): Strokes {
  const known = inked.get(room.outline);
  const strokes = known?.look === room.look ? known.strokes : strokesOfRoom(room);
  inked.set(room.outline, { look: room.look, strokes });
  return strokes;
}

/** How much of a passage's end fades, at most. */
const FADE = 1.5;

export interface Fade {
  from: Point;
  run: Point;
  length: number;
}

export function fadeOf({ path, fadesOut }: DrawnPassage): Fade | undefined {
  const last = fadesOut ? stretchesOf(path).at(-1) : undefined;
  if (!last) return undefined;
  const length = Math.min(FADE, last.length);
  return { from: facing(last.from, last.run)(last.length - length, 0), run: last.run, length };
}

function strokesOfPassage(passage: DrawnPassage): Strokes {
  const fade = fadeOf(passage);
  const path = fade ? [...passage.path.slice(0, -1), fade.from] : passage.path;
  if (stretchesOf(path).every(({ length }) => length < 0.01)) return {};
  const middle = line(path);
  return {
    passageRock: middle,
    hatching: rockAlong(path),
    passageWall: middle,
    passageShade: middle,
    passageFloor: middle,
    passageGrid: middle,
  };
}

/** A passage is made afresh with each drawing, so it is known by its points. */
const inkedPassages = new Map<string, Strokes>();
const MOST_REMEMBERED = 5000;

function inkPassage(passage: DrawnPassage): Strokes {
  const name = JSON.stringify(passage);
  const strokes = inkedPassages.get(name) ?? strokesOfPassage(passage);
  if (inkedPassages.size >= MOST_REMEMBERED) inkedPassages.clear();
  inkedPassages.set(name, strokes);
  return strokes;
}

const TREADS = [0, 1, 2, 3, 4, 5, 6];

function inkDoorway({ at, outward, type }: DrawnDoorway): Strokes {
  const place = facing(at, outward);
  const box = (depth: number, from: number, to: number): string =>
    loop([place(-depth, from), place(depth, from), place(depth, to), place(-depth, to)]);
  const gap = box(0.33, -0.41, 0.41);
  if (type === 'opening') return { gap };
  if (type === 'door') {
    return {
      gap,
      jambs: box(0.13, -0.58, -0.3) + box(0.13, 0.3, 0.58),
      leaf: box(0.19, -0.33, 0.33),
    };
  }
  // Treads narrow as they go down, the way that maps have always drawn them.
  const treads = TREADS.map((step) => {
    const half = 0.42 - (type === 'stairsDown' ? step : TREADS.length - 1 - step) * 0.052;
    return line([place(0.1 + step * 0.27, -half), place(0.1 + step * 0.27, half)]);
  });
  return { gap, treads: treads.join('') };
}

/** For each ink, its path in each block of the map. */
export function inkDrawing({ rooms, passages, doorways }: Drawing): Map<Ink, Map<string, string>> {
  const layers = new Map(INKS.map((ink) => [ink, new Map<string, string>()]));
  function add(strokes: Strokes, [x, y]: Point = [0, 0]): void {
    const block = `${Math.floor(x / BLOCK)} ${Math.floor(y / BLOCK)}`;
    for (const [ink, paths] of layers) {
      const path = strokes[ink];
      if (path) paths.set(block, (paths.get(block) ?? '') + path);
    }
  }
  for (const room of rooms) add(inkRoom(room), room.outline[0]);
  for (const passage of passages) add(inkPassage(passage), passage.path[0]);
  for (const doorway of doorways) add(inkDoorway(doorway), doorway.at);
  return layers;
}
