import { DiceError } from './dice-error';
import { calculate, termsOf } from './expression';
import type { Arithmetic, Chance, DiceExpression, Pool, Sides, Term } from './expression';
import { notationOf } from './format';
import { DIVIDES_BY_ZERO, MAX_DICE, TOO_LARGE, TOO_MANY_DICE } from './limits';
import { parseDice } from './parse';
import { describeDie, rollPool, type Tally } from './roll-pool';
import type { DiceSource } from './source';

export interface RolledDie {
  sides: Sides;
  value: number;
  /** False for a die that was dropped or rerolled. */
  kept: boolean;
}

export interface Roll {
  total: number;
  /** How the text was read: `d20 + 5 adv` is `2d20kh1+5`. */
  notation: string;
  /** Every die and label: `d20 (14) + 4 = 18`. */
  working: string;
  dice: RolledDie[];
  note?: string;
  /** The first label. */
  label?: string;
}

interface Tray {
  source: DiceSource;
  tally: Tally;
  dice: RolledDie[];
}

interface Outcome {
  total: number;
  working: string;
}

const SHOWN = { '+': '+', '-': '−', '*': '×', '/': '/' };
const POOLS_IN_WORDS: Record<string, string> = {
  '2d20kh1': 'd20 with advantage',
  '2d20kl1': 'd20 with disadvantage',
};

/** A critical rolls twice as many dice, and keeps or drops twice as many. */
export function rollDice(
  text: string,
  source: DiceSource,
  options: { critical?: boolean } = {},
): Roll {
  const expression = parseDice(text);
  if (options.critical) doubleTheDice(expression.root);
  return rollExpression(expression, source);
}

/** For text that is read once and rolled many times. */
export function rollExpression({ root, note }: DiceExpression, source: DiceSource): Roll {
  const tray: Tray = { source, tally: { dice: 0, rerolls: 0 }, dice: [] };
  const { total, working } = rollTerm(root, tray);
  const label = termsOf(root).find((term) => term.label)?.label;
  return {
    total,
    notation: notationOf(root),
    working: root.kind === 'number' ? working : `${working} = ${String(total).replace('-', '−')}`,
    dice: tray.dice,
    ...(note && { note }),
    ...(label && { label }),
  };
}

function doubleTheDice(root: Term): void {
  for (const term of termsOf(root)) {
    if (term.kind !== 'pool') continue;
    term.count *= 2;
    for (const selection of term.selections) selection.count *= 2;
  }
}

function rollTerm(term: Term, tray: Tray): Outcome {
  const { total, working } = rollUnlabelled(term, tray);
  if (!Number.isSafeInteger(total)) throw new DiceError(TOO_LARGE, term.position);
  return { total, working: term.label ? `${working} ${term.label}` : working };
}

function rollUnlabelled(term: Term, tray: Tray): Outcome {
  switch (term.kind) {
    case 'number':
      return { total: term.value, working: String(term.value) };
    case 'brackets': {
      const { total, working } = rollTerm(term.inner, tray);
      return { total, working: `(${working})` };
    }
    case 'negative': {
      const { total, working } = rollTerm(term.inner, tray);
      return { total: 0 - total, working: `−${working}` };
    }
    case 'arithmetic':
      return rollBothSides(term, tray);
    case 'chance':
      return rollChance(term, tray);
    case 'pool':
      return rollAndAdd(term, tray);
  }
}

function rollBothSides(term: Arithmetic, tray: Tray): Outcome {
  const left = rollTerm(term.left, tray);
  const right = rollTerm(term.right, tray);
  if (term.operator === '/' && right.total === 0) {
    throw new DiceError(DIVIDES_BY_ZERO, term.position);
  }
  return {
    total: calculate(left.total, term.operator, right.total),
    working: `${left.working} ${SHOWN[term.operator]} ${right.working}`,
  };
}

function rollChance(chance: Chance, tray: Tray): Outcome {
  if (++tray.tally.dice > MAX_DICE) throw new DiceError(TOO_MANY_DICE, chance.position);
  const value = tray.source(chance.sides);
  tray.dice.push({ sides: chance.sides, value, kept: true });
  const succeeded = value <= chance.chances;
  return {
    total: succeeded ? 1 : 0,
    working: `${notationOf(chance)} (${value}, ${succeeded ? 'success' : 'failure'})`,
  };
}

function rollAndAdd(pool: Pool, tray: Tray): Outcome {
  const thrown = rollPool(pool, tray.source, tray.tally);
  let total = 0;
  for (const { value, fate } of thrown) {
    tray.dice.push({ sides: pool.sides, value, kept: fate === 'kept' });
    if (fate === 'kept') total += value;
  }
  const notation = notationOf(pool);
  const name = POOLS_IN_WORDS[notation] ?? notation;
  return { total, working: `${name} (${thrown.map(describeDie).join(', ')})` };
}
