import { withBonus } from '@/lib/dice';
import type { Creature } from './creature';
import { readHitDice, wholeHitDice } from './hit-dice';
import { OUR_HOUSE, type House } from './house';

/** The two scales of AC add up to this. */
const AC_SCALES = 19;
const HIGHEST_BONUS = 15;
const SAVE_AT_NO_HIT_DICE = 19;

export interface CreatureFigures {
  /** The average of its hit dice, unless it has a figure of its own. */
  hp: number;
  /** Blank when its HP are fixed. */
  hpDice: string;
  bonus: number;
  /** What a d20 must reach. */
  save: number;
  xp: number;
}

/** Descending AC from ascending, or the other way about. */
export function otherAc(ac: number): number {
  return AC_SCALES - ac;
}

/** "14 [5]": ascending, and then descending. */
export function acWords(ascending: number): string {
  return `${ascending} [${otherAc(ascending)}]`;
}

type XpTable = NonNullable<Creature['xpTable']>;

function xpForHitDice(whole: number, { xpByHitDice, xpPerFurtherDie }: XpTable): number {
  const lastListed = xpByHitDice.length - 1;
  const listed = xpByHitDice[Math.min(whole, lastListed)] ?? 0;
  return listed + Math.max(0, whole - lastListed) * xpPerFurtherDie;
}

export function figuresOf(creature: Creature, house: House = OUR_HOUSE): CreatureFigures {
  const hitDice = readHitDice(creature.hitDice);
  const { dice, plus } = hitDice;
  const whole = wholeHitDice(hitDice);
  const average = (dice < 1 ? 2 : dice * 3.5) + plus;
  return {
    hp: creature.hp ?? Math.max(1, Math.floor(average)),
    hpDice: creature.hp === null ? withBonus(dice < 1 ? '1d3' : `${dice}d6`, plus) : '',
    bonus: creature.bonus ?? Math.min(whole, HIGHEST_BONUS),
    // A 1 always fails, however many hit dice it has.
    save: creature.save ?? Math.max(2, SAVE_AT_NO_HIT_DICE - whole),
    xp: creature.xp ?? xpForHitDice(whole, creature.xpTable ?? house),
  };
}

/** Figures of its own were for the old hit dice, so they give way to those that follow. */
export function withHitDice(creature: Creature, hitDice: string): Creature {
  return { ...creature, hitDice, hp: null, bonus: null, save: null, xp: null };
}
