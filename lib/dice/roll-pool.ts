import { DiceError } from './dice-error';
import type { Pool, Selection } from './expression';
import { clamp, explodes, isRerolled, rollFace } from './faces';
import { MAX_DICE, MAX_REROLLS, TOO_MANY_DICE } from './limits';
import type { DiceSource } from './source';

export interface ThrownDie {
  /** What the die showed. */
  face: number;
  /** What it counts as, after `min` and `max`. */
  value: number;
  exploded: boolean;
  fate: 'kept' | 'dropped' | 'rerolled';
}

/** What one roll has used up, over all its pools. */
export interface Tally {
  dice: number;
  rerolls: number;
}

export function rollPool(pool: Pool, source: DiceSource, tally: Tally): ThrownDie[] {
  const thrown: ThrownDie[] = [];
  let toRoll = pool.count;
  while (toRoll > 0) {
    if (++tally.dice > MAX_DICE) throw new DiceError(TOO_MANY_DICE, pool.position);
    let face = rollFace(pool.sides, source);
    while (isRerolled(pool, face)) {
      if (++tally.rerolls > MAX_REROLLS) {
        throw new DiceError('A roll can have at most 10,000 rerolls', pool.position);
      }
      thrown.push({ face, value: face, exploded: false, fate: 'rerolled' });
      face = rollFace(pool.sides, source);
      if (pool.reroll?.rule === 'ro') break;
    }
    const exploded = explodes(pool, face);
    thrown.push({ face, value: clamp(pool, face), exploded, fate: 'kept' });
    if (!exploded) toRoll--;
  }
  for (const selection of pool.selections) drop(thrown, selection);
  return thrown;
}

export function describeDie({ face, value, exploded, fate }: ThrownDie): string {
  const remarks = [
    value !== face && `counts as ${value}`,
    exploded && 'exploded',
    fate !== 'kept' && fate,
  ];
  return `${face} ${remarks.filter(Boolean).join(' and ')}`.trim().replaceAll('-', '−');
}

function drop(thrown: ThrownDie[], { rule, count }: Selection): void {
  const direction = rule.endsWith('h') ? -1 : 1;
  const ranked = thrown
    .filter((die) => die.fate === 'kept')
    .sort((a, b) => direction * (a.value - b.value));
  const dropped = rule.startsWith('k') ? ranked.slice(count) : ranked.slice(0, count);
  for (const die of dropped) die.fate = 'dropped';
}
