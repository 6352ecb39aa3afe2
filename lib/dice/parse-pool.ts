import { DiceError } from './dice-error';
import type { FaceTest, Pool, Selection, Sides } from './expression';
import { highestFace } from './faces';
import { MAX_SIDES } from './limits';
import type { Scanner } from './scanner';

export const POOL_START = /^\d*\s*d(?:f|(?![a-z]))/i;
export const ADVANTAGE = /^(?:adv(?:antage)?|dis(?:adv(?:antage)?)?)(?!\p{L})/iu;

const MODIFIER = /^(?:!|k[hl]?|d[hl]|r[or]?|min|max)/i;
/** After a space only a whole word counts, so that `2d6 radiant` is no reroll. */
const SPACED_MODIFIER = /^(?:!|(?:k[hl]?|d[hl]|r[or]?|min|max)(?!\p{L}))/iu;

export function parsePool(scanner: Scanner): Pool {
  const { position } = scanner;
  const count = scanner.takeNumber() ?? 1;
  scanner.take(/^d/i);
  const pool: Pool = { kind: 'pool', position, count, sides: parseSides(scanner), selections: [] };
  while (parseModifier(scanner, pool));
  if (isPlainD20(pool) && scanner.peek(ADVANTAGE)) parseAdvantage(scanner, [pool]);
  return pool;
}

/** Reads `adv` or `dis`, and turns the one d20 among the pools into the better or worse of two. */
export function parseAdvantage(scanner: Scanner, pools: Pool[]): void {
  const [d20, another] = pools.filter(isPlainD20);
  const word = scanner.peek(ADVANTAGE);
  if (!d20) scanner.refuse(`“${word}” needs a single d20 to apply to`);
  if (another) scanner.refuse(`Put “${word}” straight after the d20 that it applies to`);
  const isAdvantage = scanner.take(ADVANTAGE)?.toLowerCase().startsWith('adv');
  d20.count = 2;
  d20.selections = [{ rule: isAdvantage ? 'kh' : 'kl', count: 1 }];
}

export function checkSides(sides: number, position: number): void {
  if (sides < 1) throw new DiceError('A die needs at least one side', position);
  if (sides > MAX_SIDES) throw new DiceError('A die can have at most 1,000,000 sides', position);
}

function isPlainD20(pool: Pool): boolean {
  return pool.sides === 20 && pool.count === 1 && pool.selections.length === 0;
}

function parseSides(scanner: Scanner): Sides {
  if (scanner.take(/^%/)) return 100;
  if (scanner.take(/^f/i)) return 'F';
  const { position } = scanner;
  const sides = scanner.takeNumber() ?? scanner.refuse('Say how many sides the die has, as in d6');
  checkSides(sides, position);
  return sides;
}

/** Adds the next modifier to the pool, and says whether there was one. */
function parseModifier(scanner: Scanner, pool: Pool): boolean {
  const { position } = scanner;
  const word = scanner.take(scanner.isAfterSpace ? SPACED_MODIFIER : MODIFIER)?.toLowerCase();
  if (!word) return false;
  const needsNumber = (): never => scanner.refuse(`“${word}” needs a number, as in ${word}2`);
  const repeated = (): DiceError =>
    new DiceError(`These dice already have a rule like “${word}”`, position);

  if (word === '!') {
    if (pool.explode) throw repeated();
    pool.explode = parseTest(scanner) ?? { comparison: '', face: highestFace(pool.sides) };
  } else if (word === 'min' || word === 'max') {
    if (pool[word] !== undefined) throw repeated();
    pool[word] = scanner.takeNumber() ?? needsNumber();
  } else if (word.startsWith('r')) {
    const rule = word === 'rr' ? 'rr' : 'ro';
    pool.reroll ??= { rule, tests: [] };
    if (pool.reroll.rule !== rule) throw repeated();
    pool.reroll.tests.push(parseTest(scanner) ?? needsNumber());
  } else {
    const rule = (word === 'k' ? 'kh' : word) as Selection['rule'];
    pool.selections.push({ rule, count: scanner.takeNumber() ?? 1 });
  }
  return true;
}

function parseTest(scanner: Scanner): FaceTest | undefined {
  const sign = scanner.take(/^(?:[<>]=?|=)/);
  const face = scanner.takeNumber();
  if (face === undefined) return sign ? scanner.refuse(`“${sign}” needs a number`) : undefined;
  const comparison = (sign === '=' ? '' : (sign ?? '')) as FaceTest['comparison'];
  return { comparison, face };
}
