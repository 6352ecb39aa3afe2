// A spreadsheet takes "1/4" or "1-2" for a date, and saves the date in its place.
import { plainSigns } from '../figures';

/** In English, German, French and Spanish. */
const MONTHS = [
  /^(?:jan|ene)/,
  /^f[eé][bv]/,
  /^(?:m[aä]r|mrz)/,
  /^a[pvb]r/,
  /^ma[yi]/,
  /^jui?n/,
  /^jui?l/,
  /^a(?:ug|oû|go)/,
  /^sep/,
  /^o[ck]t/,
  /^nov/,
  /^d[eéi][cz]/,
];
const LONGEST_DATE = 30;
const TIME = /[ t]\d\d?:\d\d.*$/;

function numberIn(part: string): number {
  return /^\d+$/.test(part) ? Number(part) : MONTHS.findIndex((month) => month.test(part)) + 1;
}

/** The two numbers that were typed, the lower first. Undefined if the cell is no date. */
export function numbersInDate(cell: string): [number, number] | undefined {
  if (cell.length > LONGEST_DATE) return undefined;
  const text = plainSigns(cell).toLowerCase().replace(TIME, '');
  const parts = text.split(/[-/., ]+/).filter(Boolean);
  const isDate = parts.length === 3 || (parts.length === 2 && /[a-z]/.test(text));
  const numbers = parts.map(numberIn);
  if (!isDate || !/\d/.test(text) || numbers.includes(0)) return undefined;
  const [one = 0, other = 0] = numbers.filter((number) => number < 1000);
  return [Math.min(one, other), Math.max(one, other)];
}

/** With its format cleared, a date is a count of days since 1900. */
export function isDayCount(cell: string): boolean {
  return /^(?:3[6-9]|4\d)\d{3}$/.test(cell);
}

export const DATE_CURE = 'Format the column as text, and type it again.';
