import { DiceError, rollDice, seededDice, type DiceSource } from '@/lib/dice';
import { MAX_HP } from '../inputs';
import { sumOf } from '../numbers';
import { Refusal, refuse } from '../refusal';
import type { Harm, Rulebook } from '../rule-set';
import { sameName } from '../words';

interface Roller {
  dice: DiceSource;
  rules: Rulebook;
}

export interface Amount {
  total: number;
  label: string | undefined;
  working: string;
}

/** A number as typed, or dice, rolled. */
export function rollAmount(play: Roller, text: string): Amount {
  const { total, label, dice, working } = rollDice(text, play.dice);
  if (dice.length === 0 && total < 0) refuse('An amount cannot be negative.');
  if (total > MAX_HP) refuse('An amount can be 1,000,000 at most.');
  return { total: Math.max(total, 0), label, working: dice.length > 0 ? working : 'typed in' };
}

function damageTypeNamed(play: Roller, label: string): string | undefined {
  const name = label.replace(/\s*damage$/i, '');
  return play.rules.damageTypes.find((type) => sameName(type, name));
}

function requireType(play: Roller, label: string): string {
  const known = play.rules.damageTypes.join(', ');
  return damageTypeNamed(play, label) ?? refuse(`"${label}" is no damage type. Try: ${known}.`);
}

/** The end of one typed part: a word or a closing bracket, then a plus. */
const BETWEEN_PARTS = /(?<=[a-z]{4}|\])\s*\+/i;

export interface RolledDamage {
  parts: Omit<Harm['parts'][number], 'halved'>[];
  total: number;
  working: string[];
}

/** Reads "12", "12 fire" or "1d8+3 slashing + 2d6 fire". Each type meets its own defences. */
export function rollDamage(play: Roller, text: string): RolledDamage {
  const amounts = text.split(BETWEEN_PARTS).map((part) => rollAmount(play, part));
  const parts: RolledDamage['parts'] = [];
  for (const { total, label } of amounts) {
    // In "2d6[fire] + 3" the 3 is fire too, and must not slip past an immunity.
    const type = label === undefined ? (parts.at(-1)?.type ?? null) : requireType(play, label);
    parts.push({ amount: total, type });
  }
  return {
    parts,
    total: sumOf(parts, ({ amount }) => amount),
    working: [...new Set(amounts.map(({ working }) => working))],
  };
}

export function harmFrom(damage: RolledDamage, halved: boolean, magical: boolean): Harm {
  const parts = damage.parts.map((part) => ({ ...part, halved }));
  return { parts, magical, working: damage.working };
}

/** Why an amount would be refused, so that a form can say so while it still holds what was typed. */
export function amountProblem(
  rules: Rulebook,
  text: string,
  as: 'damage' | 'healing',
): string | null {
  if (text.trim() === '') return 'Type a number, or dice such as 2d6+3.';
  try {
    (as === 'damage' ? rollDamage : rollAmount)({ rules, dice: seededDice(0) }, text);
    return null;
  } catch (error) {
    if (error instanceof Refusal || error instanceof DiceError) return error.message;
    throw error;
  }
}
