// One Page Dungeon: every room, corridor and doorway is a rectangle of squares.
import * as z from 'zod';
import { addTo } from '@/lib/engine/grouping';
import { sumOf } from '@/lib/engine/numbers';
import { capitalised } from '@/lib/engine/words';
import { round } from '@/lib/places/generate/outlines';
import type { RoomLook } from '@/lib/prep/records/room';
import { Unreadable, type DataReader } from '../reading';
import { roomsOf, type Chamber, type Grid } from './floor-plan';
import type { Fittings, PrintedSite } from './printed-site';
import { MOST_SQUARES, readEach, TOO_LARGE } from './read-each';
import { REACH, squareAt, squaresOfBox, type Square } from './squares';

const place = z.number().min(-REACH).max(REACH);
const spot = z.object({ x: place, y: place });
const cell = z.object({ x: place.int(), y: place.int() });
const length = z.int().min(1).max(1000);

const rectSchema = cell.extend({
  w: length,
  h: length,
  rotunda: z.boolean().nullish(),
  ending: z.boolean().nullish(),
});

const planSchema = z.object({
  title: z.string().nullish(),
  story: z.string().nullish(),
  rects: z.array(rectSchema),
  doors: z.array(cell.extend({ type: z.int().nullish() })),
  notes: z.array(z.object({ text: z.string(), ref: z.coerce.string(), pos: spot })).nullish(),
  columns: z.array(spot).nullish(),
  water: z.array(spot).nullish(),
});

type Plan = z.infer<typeof planSchema>;
type Rect = z.infer<typeof rectSchema>;

/** By the generator's own numbers. Its 0 is a gap with nothing in it. */
const DOORS: Record<number, Fittings> = {
  1: { type: 'door' },
  2: { type: 'opening', note: 'Archway' },
  3: { type: 'stairs', note: 'The entrance' },
  4: { type: 'door', isLocked: true, note: 'Portcullis' },
  5: { type: 'door', isLocked: true, note: 'Double door' },
  6: { type: 'door', isSecret: true },
  7: { type: 'door', isStuck: true, note: 'Barred' },
  8: { type: 'stairs', note: 'Down' },
  9: { type: 'stairs', note: 'Steps' },
};

function squareUnder({ x, y }: { x: number; y: number }): Square {
  return squareAt(Math.floor(x), Math.floor(y));
}

function chamberOf(rect: Rect, columns: Set<Square>, water: Set<Square>): Chamber {
  const { x, y, w, h } = rect;
  const squares = squaresOfBox(x, y, w, h);
  const isFlooded = squares.filter((square) => water.has(square)).length >= squares.length / 2;
  const hasColumns = squares.some((square) => columns.has(square));
  const look: RoomLook = isFlooded ? 'water' : hasColumns ? 'pillars' : 'plain';
  const isRound = rect.rotunda && w === h && w % 2 === 1;
  const noun = isRound ? 'rotunda' : squares.length >= 30 ? 'hall' : 'chamber';
  const adjective = rect.ending
    ? 'Last'
    : { water: 'Flooded', pillars: 'Pillared', plain: '' }[look];
  return {
    key: '',
    name: adjective ? `${adjective} ${noun}` : capitalised(noun),
    ...{ squares, look, features: [] },
    ...(isRound && { outline: round(w).map(([across, down]) => [x + across, y + down]) }),
  };
}

/** A room takes the number of its note, so that the key matches the generator's own page. */
function keyChambers(plan: Plan, grid: Grid, story: string[], notes: string[]): void {
  const owners = new Map(
    grid.chambers.flatMap((chamber) => chamber.squares.map((square) => [square, chamber] as const)),
  );
  const floor = new Set(grid.floor);
  const taken = new Set<string>();
  for (const { text, ref, pos } of plan.notes ?? []) {
    const square = squareUnder(pos);
    const chamber = owners.get(square);
    if (chamber) {
      chamber.features?.push(text);
      if (chamber.key !== '' || taken.has(ref) || !/^\d{1,4}$/.test(ref)) continue;
      chamber.key = ref;
      taken.add(ref);
    } else if (floor.has(square) && !grid.doors.has(square)) {
      addTo(grid.marks, square, text);
    } else {
      story.push(text);
      notes.push(`Note ${ref} is in no room, and is kept with the site’s own text.`);
    }
  }
  let next = 1;
  for (const chamber of grid.chambers.filter(({ key }) => key === '')) {
    while (taken.has(String(next))) next += 1;
    chamber.key = String(next++);
  }
}

function readPlan(plan: Plan, notes: string[]): PrintedSite {
  if (sumOf(plan.rects, ({ w, h }) => w * h) > MOST_SQUARES) {
    throw new Unreadable(TOO_LARGE);
  }
  const columns = new Set(plan.columns?.map(squareUnder));
  const water = new Set(plan.water?.map(squareUnder));
  if (columns.size + water.size > 0) {
    notes.push('Columns and water become a room’s look, and are not placed square by square.');
  }
  const isChamber = ({ w, h }: Rect): boolean => w > 1 && h > 1;
  const grid: Grid = {
    chambers: plan.rects.filter(isChamber).map((rect) => chamberOf(rect, columns, water)),
    floor: plan.rects.flatMap((rect) =>
      isChamber(rect) ? [] : squaresOfBox(rect.x, rect.y, rect.w, rect.h),
    ),
    doors: new Map(),
    marks: new Map(),
  };
  for (const { type, ...door } of plan.doors) {
    const fittings = DOORS[type ?? 1];
    if (!fittings && type !== 0) notes.push(`A door of the unknown kind ${type} is a plain one.`);
    if (type === 0) grid.floor.push(squareUnder(door));
    else grid.doors.set(squareUnder(door), fittings ?? { type: 'door' });
  }
  const story = plan.story ? [plan.story] : [];
  keyChambers(plan, grid, story, notes);
  return { name: plan.title?.trim() || 'One page dungeon', story, rooms: roomsOf(grid) };
}

export const watabou: DataReader = {
  format: 'Watabou One Page Dungeon',
  fits: ({ rects, doors }) => Array.isArray(rects) && Array.isArray(doors),
  read: (records) => readEach(records, planSchema, readPlan),
};
