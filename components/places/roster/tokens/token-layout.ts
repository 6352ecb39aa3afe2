// Tokens keep their size at any zoom, so they are laid out in pixels.
import { boundsOf, centreOf } from '@/lib/places/map/shapes';
import type { Room } from '@/lib/prep/records/room';
import { marksOf, type Mark } from '../group-marks';
import { headCount, type AtLarge } from '../group-words';

export const TOKEN_HEIGHT = 17;
export const TOKEN_PADDING = 4;
export const MARK_WIDTH = 12;
const LETTER_WIDTH = 5.9;
const GAP = 2;
/** From a room's centre, to clear its key. */
const BELOW_KEY = 12;
const LONGEST_LABEL = 16;
/** Names are stacked, and may overhang their room, from this many pixels to a square. */
const NEAR = 8;
const MOST_STACKED = 3;
const MOST_OVERHANG = 40;

export interface Token {
  resident: AtLarge;
  label: string;
  /** "×6", which no room's key looks like. "×?" for dice that no fight has rolled. */
  count: string;
  /** Empty where there is no room for them. */
  marks: Mark[];
  /** Of the label and the count together. */
  wordsWidth: number;
  width: number;
  left: number;
  top: number;
  /** Its room's centre, if it had to make way for a neighbour's token. */
  tiedTo?: [number, number];
}

/** From the fullest down. */
const DETAILS = ['marks', 'name', 'initials'] as const;
const SMALL_WORD = /^(?:of|the|and)$/i;

function labelOf(name: string, isShort: boolean): string {
  // The count stands beside it, and may no longer be the one in "12 goblins".
  const words = name.replace(/^(?:the|\d+)\s+/i, '').split(/\s+/);
  const letters = [...words.join(' ')];
  if (isShort) {
    const telling = words.filter((word) => !SMALL_WORD.test(word));
    const initials = telling.length > 1 ? telling.map(([first]) => first?.toUpperCase()) : letters;
    return initials.slice(0, 3).join('');
  }
  if (letters.length <= LONGEST_LABEL) return letters.join('');
  return `${letters
    .slice(0, LONGEST_LABEL - 1)
    .join('')
    .trim()}…`;
}

function sized(resident: AtLarge, detail: (typeof DETAILS)[number]): Token {
  const label = labelOf(resident.group.name, detail === 'initials');
  const count = `×${headCount(resident) ?? '?'}`;
  const marks = detail === 'marks' ? marksOf(resident) : [];
  const wordsWidth = [...label, ...count].length * LETTER_WIDTH + 4;
  const width = wordsWidth + marks.length * MARK_WIDTH + 2 * TOKEN_PADDING;
  return { resident, label, count, marks, wordsWidth, width, left: 0, top: 0 };
}

function widthOf(row: Token[]): number {
  return row.reduce((sum, { width }) => sum + width + GAP, -GAP);
}

/** Under the key, since the room's name is over it. Initials are for a crowd, or from far off. */
function layOutRoom(room: Room, residents: AtLarge[], scale: number): Token[] {
  const { left, right } = boundsOf(room.outline);
  const across = (right - left) * scale;
  const namesFit = residents.every((each) => sized(each, 'name').width <= across + MOST_OVERHANG);
  const keepsNames = scale >= NEAR && residents.length <= MOST_STACKED && namesFit;
  const details = DETAILS.filter((detail) => detail !== 'initials' || !keepsNames);
  const choices = details.map((detail) => residents.map((resident) => sized(resident, detail)));
  const rows: Token[][] = [];
  for (const token of choices.find((row) => widthOf(row) <= across) ?? choices.at(-1) ?? []) {
    const row = rows.at(-1);
    if (row && widthOf([...row, token]) <= across) row.push(token);
    else rows.push([token]);
  }
  const [x, y] = centreOf(room.outline);
  return rows.flatMap((row, line) =>
    row.map((token, place) => ({
      ...token,
      left: x * scale - widthOf(row) / 2 + widthOf(row.slice(0, place)) + GAP,
      top: y * scale + BELOW_KEY + line * (TOKEN_HEIGHT + GAP),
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
