// Tokens keep their size at any zoom, so they are laid out in pixels.
import { boundsOf, centreOf } from '@/lib/places/map/shapes';
import type { Room } from '@/lib/prep/records/room';
import { marksOf } from '../group-marks';
import { headCount, type AtLarge } from '../group-words';

export const TOKEN_HEIGHT = 24;
export const MARK_WIDTH = 15;
const LETTER_WIDTH = 6.7;
const GAP = 3;
/** From a room's centre, to clear its key. */
const BELOW_KEY = 13;
/** In a room narrower than this, a label is cut to its initials. */
const ROOM_FOR_WORDS = 44;
const LONGEST_LABEL = 16;

export interface Token {
  resident: AtLarge;
  label: string;
  /** "?" for dice that no fight has rolled. */
  count: string;
  labelWidth: number;
  width: number;
  left: number;
  top: number;
  /** Its room's centre, if it had to make way for a neighbour's token. */
  tiedTo?: [number, number];
}

function labelOf(name: string, isShort: boolean): string {
  const words = name.replace(/^the\s+/i, '').split(/\s+/);
  const letters = [...words.join(' ')];
  if (isShort) {
    const initials = words.length > 1 ? words.map(([first]) => first?.toUpperCase()) : letters;
    return initials.slice(0, 3).join('');
  }
  if (letters.length <= LONGEST_LABEL) return letters.join('');
  return `${letters
    .slice(0, LONGEST_LABEL - 1)
    .join('')
    .trim()}…`;
}

function sized(resident: AtLarge, isShort: boolean): Token {
  const label = labelOf(resident.group.name, isShort);
  const labelWidth = Math.max(2, [...label].length) * LETTER_WIDTH + 2;
  const width = TOKEN_HEIGHT + 2 + labelWidth + marksOf(resident).length * MARK_WIDTH + 8;
  const count = String(headCount(resident) ?? '?');
  return { resident, label, count, labelWidth, width, left: 0, top: 0 };
}

function widthOf(row: Token[]): number {
  return row.reduce((sum, { width }) => sum + width + GAP, -GAP);
}

/** Rows go under the key and over it by turns, so that a crowd stays round its room. */
function dropOf(line: number): number {
  const clear = BELOW_KEY + Math.floor(line / 2) * (TOKEN_HEIGHT + GAP);
  return line % 2 === 0 ? clear : -clear - TOKEN_HEIGHT;
}

function layOutRoom(room: Room, residents: AtLarge[], scale: number): Token[] {
  const { left, right } = boundsOf(room.outline);
  const across = (right - left) * scale;
  const rows: Token[][] = [];
  for (const resident of residents) {
    const token = sized(resident, across < ROOM_FOR_WORDS);
    const row = rows.at(-1);
    if (row && widthOf([...row, token]) <= across * 1.25) row.push(token);
    else rows.push([token]);
  }
  const [x, y] = centreOf(room.outline);
  return rows.flatMap((row, line) =>
    row.map((token, place) => ({
      ...token,
      left: x * scale - widthOf(row) / 2 + widthOf(row.slice(0, place)) + GAP,
      top: y * scale + dropOf(line),
    })),
  );
}

export function covers(one: Token, other: Token): boolean {
  const isLevel = Math.abs(one.top - other.top) < TOKEN_HEIGHT;
  return isLevel && one.left < other.left + other.width && other.left < one.left + one.width;
}

/** By each room's key, side by side where they fit. None covers another. */
export function layOutTokens(residents: AtLarge[], scale: number): Token[] {
  const rooms = new Set(residents.map(({ room }) => room));
  const wanted = [...rooms].flatMap((room) =>
    layOutRoom(
      room,
      residents.filter((resident) => resident.room === room),
      scale,
    ),
  );
  const placed: Token[] = [];
  const inTheWayOf = (token: Token): Token | undefined =>
    placed.find((each) => covers(each, token));
  for (const token of wanted.toSorted((one, other) => one.top - other.top)) {
    const [x, y] = centreOf(token.resident.room.outline);
    for (let other = inTheWayOf(token); other; other = inTheWayOf(token)) {
      token.top = other.top + TOKEN_HEIGHT + GAP;
      token.tiedTo = [x * scale, y * scale];
    }
    placed.push(token);
  }
  // In a steady order, so that a token which moves keeps its element and the focus.
  return wanted.toSorted(
    (one, other) => residents.indexOf(one.resident) - residents.indexOf(other.resident),
  );
}
