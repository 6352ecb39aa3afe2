import { FIFTH_KINDS } from './fifth-kinds';
import { ODDWATER_KINDS } from './oddwater-kinds';

/** Each kind of known answer, and how the app's own functions work it out. */
export const KINDS = new Map<string, (given: unknown) => unknown>(
  Object.entries({ ...FIFTH_KINDS, ...ODDWATER_KINDS }),
);
