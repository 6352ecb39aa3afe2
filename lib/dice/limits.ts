export const MAX_CHARACTERS = 500;
export const MAX_BRACKET_DEPTH = 32;
/** In one roll, explosions included. */
export const MAX_DICE = 1_000;
export const MAX_SIDES = 1_000_000;
/** `d1000000rr<1000000` does end, but not while anyone is still at the table. */
export const MAX_REROLLS = 10_000;

export const TOO_MANY_DICE = 'A roll can have at most 1,000 dice, explosions included';
export const TOO_LARGE = 'That number is too large to count exactly';
export const DIVIDES_BY_ZERO = 'This roll divides by zero';
