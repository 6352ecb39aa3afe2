import type { FaceTest, Pool, Term } from './expression';
import { highestFace } from './faces';

/** For display, with a true minus sign: "+3", "+0", "−1". */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** For rolling: "d20+4", "d20-1", "d20". */
export function withBonus(dice: string, bonus: number): string {
  if (bonus === 0) return dice;
  return bonus < 0 ? `${dice}${bonus}` : `${dice}+${bonus}`;
}

/** The one spelling of a term, without its labels. */
export function notationOf(term: Term): string {
  switch (term.kind) {
    case 'number':
      return String(term.value);
    case 'chance':
      return `${term.chances}-in-${term.sides}`;
    case 'brackets':
      return `(${notationOf(term.inner)})`;
    case 'negative':
      return `-${notationOf(term.inner)}`;
    case 'arithmetic':
      return `${notationOf(term.left)}${term.operator}${notationOf(term.right)}`;
    case 'pool':
      return poolNotation(term);
  }
}

/** Rule books write "d20" and "d100", but "1d8". */
const WRITTEN_ALONE: Pool['sides'][] = [20, 66, 100];

/** Modifiers are written in the order in which they apply. */
function poolNotation(pool: Pool): string {
  const { count, sides, reroll, min, max, selections } = pool;
  return [
    count === 1 && WRITTEN_ALONE.includes(sides) ? '' : count,
    `d${sides}`,
    ...(reroll?.tests.map((test) => reroll.rule + testNotation(test)) ?? []),
    explosionNotation(pool),
    min === undefined ? '' : `min${min}`,
    max === undefined ? '' : `max${max}`,
    ...selections.map((selection) => selection.rule + selection.count),
  ].join('');
}

function explosionNotation({ explode, sides }: Pool): string {
  if (!explode) return '';
  const isUsual = explode.comparison === '' && explode.face === highestFace(sides);
  return isUsual ? '!' : `!${testNotation(explode)}`;
}

function testNotation({ comparison, face }: FaceTest): string {
  return `${comparison}${face}`;
}
