// How likely each total of some dice is. Only exact answers are given.
import {
  calculate,
  type Arithmetic,
  type Operator,
  type Pool,
  type Term,
} from '@/lib/dice/expression';
import { clamp, explodes, isRerolled } from '@/lib/dice/faces';

type Chances = Map<number, number>;

export interface Spread {
  chances: Chances;
  /** Exploding dice have no highest total, so theirs are worked out only this far. */
  knownTo: number;
}

/** These keep the working to a few milliseconds. */
const [MOST_SIDES, MOST_PAIRS, MOST_THROWS, MOST_SUMMED] = [10_000, 100_000, 50_000, 30];
const EXPLOSIONS_KNOWN_TO = 300;

function add(chances: Chances, total: number, chance: number): void {
  if (chance > 0) chances.set(total, (chances.get(total) ?? 0) + chance);
}

function combine(left: Chances | null, operator: Operator, right: Chances | null): Chances | null {
  if (!left || !right || left.size * right.size > MOST_PAIRS) return null;
  if (operator === '/' && right.has(0)) return null;
  const chances: Chances = new Map();
  for (const [one, p] of left) {
    for (const [other, q] of right) add(chances, calculate(one, operator, other), p * q);
  }
  return chances;
}

function upTo(chances: Chances, most: number): Chances {
  return new Map([...chances].filter(([total]) => total <= most));
}

function facesOf({ sides }: Pool): number[] {
  if (sides === 'F') return [-1, 0, 1];
  const faces = Array.from({ length: sides }, (_, place) => place + 1);
  return sides === 66 ? faces.filter((face) => /^[1-6]{2}$/.test(String(face))) : faces;
}

/** The chance of each face, once any rerolls are over. */
function restingChances(pool: Pool): Chances {
  const faces = facesOf(pool);
  const kept = faces.filter((face) => !isRerolled(pool, face));
  if (pool.reroll?.rule !== 'ro') return new Map(kept.map((face) => [face, 1 / kept.length]));
  const again = 1 - kept.length / faces.length;
  const chanceOf = (face: number): number =>
    (again + (isRerolled(pool, face) ? 0 : 1)) / faces.length;
  return new Map(faces.map((face) => [face, chanceOf(face)]));
}

function explodingDie(pool: Pool): Chances | null {
  const faces = [...restingChances(pool)];
  if (faces.length > EXPLOSIONS_KNOWN_TO || faces.some(([face]) => clamp(pool, face) < 1))
    return null;
  const chances: Chances = new Map();
  for (let total = 1; total <= EXPLOSIONS_KNOWN_TO; total++) {
    for (const [face, chance] of faces) {
      const rest = total - clamp(pool, face);
      if (explodes(pool, face)) add(chances, total, chance * (chances.get(rest) ?? 0));
      else if (rest === 0) add(chances, total, chance);
    }
  }
  return chances;
}

function plainDie(pool: Pool): Chances {
  const chances: Chances = new Map();
  for (const [face, chance] of restingChances(pool)) add(chances, clamp(pool, face), chance);
  return chances;
}

function keptOf({ selections }: Pool, thrown: number[]): number[] {
  return selections.reduce((dice, { rule, count }) => {
    const ranked = rule.endsWith('h')
      ? dice.toSorted((a, b) => b - a)
      : dice.toSorted((a, b) => a - b);
    return rule.startsWith('k') ? ranked.slice(0, count) : ranked.slice(count);
  }, thrown);
}

/** Keeping and dropping have no short cut, so every throw is tried. */
function selected(pool: Pool, die: Chances): Chances | null {
  if (die.size ** pool.count > MOST_THROWS) return null;
  const chances: Chances = new Map();
  function throwRest(thrown: number[], chance: number): void {
    if (thrown.length === pool.count) {
      const total = keptOf(pool, thrown).reduce((sum, value) => sum + value, 0);
      add(chances, total, chance);
    } else for (const [value, p] of die) throwRest([...thrown, value], chance * p);
  }
  throwRest([], 1);
  return chances;
}

function whole(chances: Chances | null): Spread | null {
  return chances && { chances, knownTo: Infinity };
}

function poolSpread(pool: Pool): Spread | null {
  if ((pool.sides !== 'F' && pool.sides > MOST_SIDES) || pool.count > MOST_SUMMED) return null;
  const canExplode = [...restingChances(pool).keys()].some((face) => explodes(pool, face));
  if (pool.selections.length > 0) return canExplode ? null : whole(selected(pool, plainDie(pool)));
  const die = canExplode ? explodingDie(pool) : plainDie(pool);
  const knownTo = canExplode && pool.count > 0 ? EXPLOSIONS_KNOWN_TO : Infinity;
  let chances: Chances | null = new Map([[0, 1]]);
  for (let rolled = 0; rolled < pool.count && chances; rolled++) {
    const sum = combine(chances, '+', die);
    chances = sum && upTo(sum, knownTo);
  }
  return chances && { chances, knownTo };
}

function lowest({ chances }: Spread): number {
  return [...chances.keys()].reduce((least, total) => Math.min(least, total), Infinity);
}

function negated(spread: Spread | null): Spread | null {
  if (spread?.knownTo !== Infinity) return null;
  return whole(combine(new Map([[0, 1]]), '-', spread.chances));
}

function arithmeticSpread(term: Arithmetic): Spread | null {
  const operator = term.operator === '-' ? '+' : term.operator;
  const left = spreadOf(term.left);
  const right = term.operator === '-' ? negated(spreadOf(term.right)) : spreadOf(term.right);
  if (!left || !right) return null;
  const chances = combine(left.chances, operator, right.chances);
  if (left.knownTo === Infinity && right.knownTo === Infinity) return whole(chances);
  if (!chances || operator !== '+') return null;
  const knownTo = Math.min(left.knownTo + lowest(right), right.knownTo + lowest(left));
  return { chances: upTo(chances, knownTo), knownTo };
}

/** Null for dice too many or too strange to work out. */
export function spreadOf(term: Term): Spread | null {
  switch (term.kind) {
    case 'number':
      return whole(new Map([[term.value, 1]]));
    case 'chance': {
      const chances: Chances = new Map();
      add(chances, 1, term.chances / term.sides);
      add(chances, 0, 1 - term.chances / term.sides);
      return whole(chances);
    }
    case 'brackets':
      return spreadOf(term.inner);
    case 'negative':
      return negated(spreadOf(term.inner));
    case 'pool':
      return poolSpread(term);
    case 'arithmetic':
      return arithmeticSpread(term);
  }
}
