// Keys and names keep their size at any zoom, so which of them fit depends on it.
import { addTo } from '@/lib/engine/grouping';
import type { Point, Room } from '@/lib/prep/records/room';
import type { Bounds } from './drawing';
import { boundsOf, centreOf, crossingsAt, overlap } from './shapes';

export interface Label {
  room: Room;
  at: Point;
  /** The name, line by line. Empty where it would not fit. */
  lines: string[];
}

/** In pixels. */
export const KEY_HEIGHT = 20;
export const LINE_HEIGHT = 13;
const LETTER = 6.1;
/** Wider than any key with its space. */
const CELL = 160;
/** With fewer pixels to a square keys are larger than rooms, so a few are spread out as landmarks. */
const FAR = 5;
const FAR_SPACE = 22;

export function keyWidth(key: string): number {
  return Math.max(KEY_HEIGHT, key.length * 7.6 + 9);
}

/** Whole words only: a name that must be cut is left to the room's tooltip. */
export function wrapped(name: string, letters: number, mostLines: number): string[] {
  const lines: string[] = [];
  for (const word of name.split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= letters) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.length <= mostLines && lines.every(({ length }) => length <= letters) ? lines : [];
}

function nameLines({ name, outline }: Room, [x, y]: Point, scale: number): string[] {
  const halfWidth = Math.min(...crossingsAt(outline, y).map((crossing) => Math.abs(crossing - x)));
  const headroom = (y - boundsOf(outline).top) * scale - KEY_HEIGHT / 2 - 3;
  const letters = Math.min(24, (halfWidth * 2 * scale - 8) / LETTER);
  return wrapped(name, letters, Math.min(2, Math.floor(headroom / LINE_HEIGHT)));
}

function cellsOf({ left, top, right, bottom }: Bounds): string[] {
  return [left, right].flatMap((x) =>
    [top, bottom].map((y) => `${Math.floor(x / CELL)} ${Math.floor(y / CELL)}`),
  );
}

/** A key that would cover an earlier one is left out, so list first the rooms that matter most. */
export function labelsOf(rooms: Room[], scale: number): Label[] {
  const placed = new Map<string, Bounds[]>();
  const space = scale < FAR ? FAR_SPACE : 0;
  return rooms.flatMap((room) => {
    const at = centreOf(room.outline);
    const [x, y] = [at[0] * scale, at[1] * scale];
    const [across, down] = [keyWidth(room.key) / 2 + space, KEY_HEIGHT / 2 + space];
    const box = { left: x - across, top: y - down, right: x + across, bottom: y + down };
    const cells = cellsOf(box);
    if (cells.some((cell) => placed.get(cell)?.some((other) => overlap(box, other)))) return [];
    for (const cell of new Set(cells)) addTo(placed, cell, box);
    return { room, at, lines: nameLines(room, at, scale) };
  });
}
