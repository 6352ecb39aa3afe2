// donjon's dungeon: a grid of bit flags, and a list of rooms with their doors and contents.
import * as z from 'zod';
import { isFields } from '@/lib/engine/fields';
import { addTo } from '@/lib/engine/grouping';
import { clamp, sumOf } from '@/lib/engine/numbers';
import { capitalised } from '@/lib/engine/words';
import { MAX_CORNERS } from '@/lib/prep/records/room';
import { wholeNumberOf } from '../figures';
import { Unreadable, type DataReader } from '../reading';
import { bandOf, contentsOf, linesOf } from './donjon-contents';
import { roomsOf, type Chamber, type Grid } from './floor-plan';
import type { Fittings, PrintedSite } from './printed-site';
import { MOST_SQUARES, readEach, TOO_LARGE } from './read-each';
import { outlineOf, REACH, squareAt, STEPS, type Square } from './squares';

const BITS = {
  room: 0x2,
  corridor: 0x4,
  roomId: 0xffc0,
  doorway: 0x3f0000,
  stairsDown: 0x400000,
  stairsUp: 0x800000,
};

const index = z.coerce.number().int().min(-100).max(REACH);
const spot = z.object({ row: index, col: index });
const fields = z.record(z.string(), z.unknown());

const doorSchema = spot.extend({
  type: z.string().nullish(),
  desc: z.string().nullish(),
  secret: z.unknown().optional(),
  trap: z.unknown().optional(),
});

const roomSchema = z.object({
  id: index,
  doors: z.record(z.string(), z.array(doorSchema)).nullish(),
  contents: z.object({ summary: z.string().nullish(), detail: fields.nullish() }).nullish(),
});

const planSchema = z.object({
  cells: z.array(z.array(z.int()).max(REACH)).max(REACH),
  settings: fields,
  rooms: z.array(roomSchema.nullable()).nullish(),
  egress: z.array(spot.extend({ dir: z.string().nullish() })).nullish(),
  details: fields.nullish(),
  corridor_features: z
    .record(z.string(), z.object({ detail: z.unknown(), marks: z.array(spot).nullish() }))
    .nullish(),
  wandering_monsters: fields.nullish(),
});

type Plan = z.infer<typeof planSchema>;
type Locate = (at: z.infer<typeof spot>) => Square;

function fittingsOf({ type, desc, secret, trap }: z.infer<typeof doorSchema>): Fittings {
  const said = linesOf(desc).filter((line) => line !== 'Archway');
  const traps = linesOf(trap).map((line) => `Trap: ${line}`);
  return {
    type: type === 'arch' ? 'opening' : 'door',
    isLocked: type === 'locked' || /\bLocked\b/.test(desc ?? ''),
    isStuck: type === 'portcullis' || /\bStuck\b/.test(desc ?? ''),
    isSecret: type === 'secret',
    note: [...said, ...linesOf(secret), ...traps].join('. '),
  };
}

/** The grid, with each room's squares under its number. */
function gridOf({ cells }: Plan): { grid: Grid; squaresOf: Map<number, Square[]> } {
  if (sumOf(cells, ({ length }) => length) > MOST_SQUARES) {
    throw new Unreadable(TOO_LARGE);
  }
  const grid: Grid = { chambers: [], floor: [], doors: new Map(), marks: new Map() };
  const squaresOf = new Map<number, Square[]>();
  cells.forEach((row, y) =>
    row.forEach((bits, x) => {
      const square = squareAt(x, y);
      const id = (bits & BITS.roomId) >> 6;
      if (bits & BITS.room && id > 0) {
        addTo(squaresOf, id, square);
      } else if (bits & (BITS.stairsDown | BITS.stairsUp)) {
        grid.doors.set(square, { type: 'stairs', note: bits & BITS.stairsUp ? 'Up' : 'Down' });
      } else if (bits & BITS.doorway) {
        grid.doors.set(square, { type: 'door' });
      } else if (bits & (BITS.room | BITS.corridor)) {
        grid.floor.push(square);
      }
    }),
  );
  return { grid, squaresOf };
}

/** An entrance is given where it meets the dungeon, and its passage runs on to the map's edge. */
function addEntrances({ egress }: Plan, grid: Grid, locate: Locate, notes: string[]): void {
  const floor = new Set(grid.floor);
  const isOpen = (square: Square): boolean => floor.has(square) || grid.doors.has(square);
  for (const { dir, ...at } of egress ?? []) {
    const step = Object.entries(STEPS).find(([name]) => name === dir)?.[1];
    let last = locate(at);
    while (step && isOpen(last + step)) last += step;
    if (!isOpen(last)) notes.push(`The entrance from the ${dir ?? 'outside'} could not be placed.`);
    else if (floor.has(last)) grid.doors.set(last, { type: 'opening', note: 'An entrance' });
  }
}

/** Marks the corridors, and returns the features that are in none. */
function addFeatures(plan: Plan, grid: Grid, locate: Locate, notes: string[]): string[] {
  const features = Object.entries(plan.corridor_features ?? {});
  const floor = new Set(grid.floor.filter((square) => !grid.doors.has(square)));
  const inGrid: Locate = ({ row, col }) => squareAt(col, row);
  // Unlike rooms, marks are counted from the grid's own edge, unless a tool has moved them.
  const every = features.flatMap(([, { marks }]) => marks ?? []);
  const place = every.every((mark) => floor.has(inGrid(mark))) ? inGrid : locate;

  return features.flatMap(([key, { detail, marks }]) => {
    const squares = (marks ?? []).map(place).filter((square) => floor.has(square));
    for (const square of squares) grid.marks.set(square, linesOf(detail));
    if (squares.length > 0) return [];
    notes.push(`Corridor feature ${key} is in no corridor, and is kept with the site’s own text.`);
    return `Corridor feature ${key}: ${linesOf(detail).join(' ')}`;
  });
}

function storyOf({ details }: Plan): string[] {
  const { history, ...others } = details ?? {};
  const lines = Object.entries(others).flatMap(([name, text]) =>
    linesOf(text).map((line) => `${capitalised(name)}: ${line}`),
  );
  return [...linesOf(history), ...lines];
}

function readPlan(plan: Plan, notes: string[]): PrintedSite {
  const { settings, cells } = plan;
  const { grid, squaresOf } = gridOf(plan);
  // The grid has a margin that the rooms' own rows and columns do not count.
  const spare = cells.length - (wholeNumberOf(settings.n_rows) ?? cells.length);
  const margin = clamp(Math.floor(spare / 2), 0, 100);
  const locate: Locate = ({ row, col }) => squareAt(col + margin, row + margin);
  const story = storyOf(plan);

  const listed = new Map(plan.rooms?.flatMap((room) => (room ? [[room.id, room] as const] : [])));
  for (const id of listed.keys()) {
    if (!squaresOf.has(id)) throw new Unreadable(`Room ${id} is not on its map.`);
  }
  grid.chambers = [...squaresOf]
    .toSorted(([one], [other]) => one - other)
    .map(([id, squares]): Chamber => {
      const { doors, contents } = listed.get(id) ?? {};
      for (const door of Object.values(doors ?? {}).flat()) {
        grid.doors.set(locate(door), fittingsOf(door));
      }
      const [summary = 'Empty'] = linesOf(contents?.summary);
      const outline = outlineOf(squares);
      return {
        ...{ key: String(id), name: summary === 'Empty' ? 'Empty room' : summary, squares },
        outline: outline.length > MAX_CORNERS ? [] : outline,
        ...contentsOf(contents?.detail ?? {}, notes),
      };
    });
  addEntrances(plan, grid, locate, notes);

  story.push(...addFeatures(plan, grid, locate, notes));

  return {
    name: linesOf(settings.name)[0] ?? 'A donjon dungeon',
    story,
    depth: wholeNumberOf(settings.level),
    rooms: roomsOf(grid),
    wandering: Object.values(plan.wandering_monsters ?? {})
      .flatMap(linesOf)
      .map(bandOf),
  };
}

export const donjon: DataReader = {
  format: 'donjon dungeon',
  fits: ({ cells, settings }) => Array.isArray(cells) && isFields(settings),
  read: (records) => readEach(records, planSchema, readPlan),
};
