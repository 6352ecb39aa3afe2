// Figures that any rule set can take from a printed creature. Each guess adds a sentence to `notes`.
import { averageOf, diceProblem, findDice } from '@/lib/dice';
import type { PrintedAttack, PrintedCreature, PrintedEntry } from './printed';
import { cutTo, formatNumber } from './words';

const PLAIN_AC = 10;
const PLAIN_HP = 10;

export function orGuess<Value>(
  value: Value | undefined,
  guess: Value,
  what: string,
  notes: string[],
): Value {
  if (value === undefined) notes.push(`It gives no ${what}, so that is set to ${String(guess)}.`);
  return value ?? guess;
}

export function clipped(text: string, most: number, what: string, notes: string[]): string {
  if (text.length <= most) return text;
  notes.push(`${what} is cut to ${formatNumber(most)} characters.`);
  return `${cutTo(text, most - 1)}…`;
}

/** Undefined if there are none, or they cannot be rolled. */
export function rollable(dice: string | undefined): string | undefined {
  return dice && dice.length <= 60 && diceProblem(dice) === null ? dice : undefined;
}

/** How many hit dice it has, of whatever size. */
export function hitDiceCount({ hitDice = '' }: PrintedCreature): number | undefined {
  if (hitDice.startsWith('1/2')) return 0.5;
  return Number.parseInt(hitDice) || undefined;
}

function averageHp(printed: PrintedCreature): number | undefined {
  const count = hitDiceCount(printed);
  const plus = Number(/[+-]\d+$/.exec(printed.hitDice ?? '')?.[0] ?? 0);
  if (printed.layout === 'statLine') return count && Math.max(1, Math.floor(count * 4.5 + plus));
  const dice = rollable(printed.hitDice);
  return dice ? Math.max(1, averageOf(dice)) : undefined;
}

export function essentialsOf(
  printed: PrintedCreature,
  notes: string[],
): { name: string; hp: number; ac: number; xp: number } {
  return {
    name: printed.name,
    hp: orGuess(printed.hp, averageHp(printed) ?? PLAIN_HP, 'HP', notes),
    ac: orGuess(printed.ac, PLAIN_AC, 'AC', notes),
    xp: printed.xp ?? 0,
  };
}

export type Blow = PrintedAttack & { toHit: number };

const TO_HIT = /([+\-−–] ?\d{1,2}) to hit|attack roll:\W{0,3}?([+\-−–] ?\d{1,2})/i;
const FLAT_DAMAGE = /\bhit: (\d{1,3}) [a-z]+ damage/i;
const AFTER_DAMAGE = /\bdamage\b[.,; ]*(?:and )?/i;
const PLAIN_DAMAGE = '1d6';

function blowOf({ name, text }: PrintedEntry): Blow | undefined {
  const found = TO_HIT.exec(text);
  if (!found) return undefined;
  const toHit = Number((found[1] ?? found[2] ?? '').replace(/[−–]/, '-').replace(' ', ''));
  const rest = text.slice(found.index);
  // Dice after the first damage, or after a saving throw, are those of a poison or the like.
  const [blow = ''] = rest.slice(0, 400).split(/(?<=\bdamage\b)|\bDC \d/i);
  const damage = FLAT_DAMAGE.exec(blow)?.[1] ?? findDice(blow)[0]?.notation;
  const end = damage ? AFTER_DAMAGE.exec(rest) : /\bhit: /i.exec(rest);
  const onHit = end ? rest.slice(end.index + end[0].length).trim() : '';
  return { name, count: 1, toHit, damage, ...(onHit && { onHit }) };
}

/** Undefined for one that has an effect and no dice, such as a touch. */
export function damageOf(
  { name, damage, onHit }: PrintedAttack,
  notes: string[],
): string | undefined {
  if (!damage && onHit) return undefined;
  const dice = rollable(damage);
  if (!dice) notes.push(`It gives no damage for ${name}, so that is set to ${PLAIN_DAMAGE}.`);
  return dice ?? PLAIN_DAMAGE;
}

/** Its attacks, and everything else that it does, for rules that are not its own. */
export function deedsOf(printed: PrintedCreature): { blows: Blow[]; others: PrintedEntry[] } {
  if (printed.layout === 'statLine') {
    const toHit = printed.toHit ?? Math.floor(hitDiceCount(printed) ?? 0);
    const blows = (printed.attacks ?? []).map((attack) => ({ ...attack, toHit }));
    return { blows, others: printed.specials ?? [] };
  }
  const { traits, actions = [], bonusActions, reactions, legendaryActions, lairActions } = printed;
  const rest = [traits, bonusActions, reactions, legendaryActions, lairActions];
  return {
    blows: actions.flatMap((action) => blowOf(action) ?? []),
    others: [...actions.filter((action) => !blowOf(action)), ...rest.flatMap((list) => list ?? [])],
  };
}
