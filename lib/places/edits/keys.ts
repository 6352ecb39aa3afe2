// How a GM keys rooms: 1, 2, 3; A, B, C; or with a prefix, as in B1, B2, B3.
import { groupBy } from '@/lib/engine/grouping';
import type { Room } from '@/lib/prep/records/room';

export interface Habit {
  counts: 'numbers' | 'capitals' | 'letters';
  prefix: string;
}

const NUMBERS: Habit = { counts: 'numbers', prefix: '' };
const LONGEST_KEY = 8;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** After Z comes AA. */
function lettersFor(count: number): string {
  if (count === 0) return '';
  const last = (count - 1) % ALPHABET.length;
  return lettersFor(Math.floor((count - 1) / ALPHABET.length)) + ALPHABET.charAt(last);
}

function countOfLetters(letters: string): number {
  return [...letters.toUpperCase()].reduce(
    (count, letter) => count * ALPHABET.length + ALPHABET.indexOf(letter) + 1,
    0,
  );
}

/** "7a" is a part of room 7. A word such as "Roof" follows no habit. */
function readKey(key: string): (Habit & { count: number }) | null {
  const [, prefix = '', digits] = /^(.*?)(\d+)[a-z]?$/i.exec(key) ?? [];
  if (digits) return { counts: 'numbers', prefix, count: Number(digits) };
  if (/^[A-Z]{1,2}$/.test(key)) return { counts: 'capitals', prefix, count: countOfLetters(key) };
  if (/^[a-z]{1,2}$/.test(key)) return { counts: 'letters', prefix, count: countOfLetters(key) };
  return null;
}

function writeKey({ counts, prefix }: Habit, count: number): string {
  if (counts === 'numbers') return `${prefix}${count}`;
  return counts === 'capitals' ? lettersFor(count) : lettersFor(count).toLowerCase();
}

/** What most of these rooms do, with the first and last count that they have reached. */
export function habitOf(rooms: readonly Room[]): Habit & { first: number; last: number } {
  const keys = rooms.flatMap(({ key }) => readKey(key) ?? []);
  const habits = groupBy(keys, ({ counts, prefix }) => `${counts} ${prefix}`);
  const [usual = []] = [...habits.values()].sort((one, other) => other.length - one.length);
  const { counts, prefix } = usual[0] ?? NUMBERS;
  const reached = usual.map(({ count }) => count).sort((one, other) => one - other);
  return { counts, prefix, first: reached[0] ?? 1, last: reached.at(-1) ?? 0 };
}

/** Hands out keys that none of `others` has, and never the same one twice. */
export function keyMaker(others: readonly Room[]): (habit: Habit, from: number) => string {
  const taken = new Set(others.map(({ key }) => key.toLowerCase()));
  const reached = new Map<string, number>();
  return function take(habit, from): string {
    const run = writeKey(habit, from);
    let count = reached.get(run) ?? from;
    while (taken.has(writeKey(habit, count).toLowerCase())) count += 1;
    const key = writeKey(habit, count);
    if (key.length > LONGEST_KEY) return take(NUMBERS, 1);
    reached.set(run, count);
    taken.add(key.toLowerCase());
    return key;
  };
}
