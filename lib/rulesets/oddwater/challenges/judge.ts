import { signed, type DiceSource } from '@/lib/dice';
import { refuse } from '@/lib/engine/refusal';
import type { Prize } from '@/lib/prep/records/reward';
import type { CommandOf } from '../commands';
import { companyOf } from '../company';
import type { House } from '../house';
import { NO_DARING, type Daring } from '../rewards/chain';
import type { Approach, Challenge } from './challenge';
import { describeTest, holds, type Circumstances } from './requirements';

/** The id of the benefit that lets a 5 earn a chest's bonus too. */
const SUPPLY_CACHE = 'supply-cache';

export const DIE_OF_FORM = { check: 20, hazard: 100, chest: 6, puzzle: null };

export interface Judgement {
  passed: boolean;
  daring: Daring;
  bonusItems: Prize['items'];
  working: string[];
}

/** What a prize is worth before any die is cast. */
export const NO_LUCK = { daring: NO_DARING, bonusItems: [] };

export function dcOf({ dc }: Approach, house: House): number {
  return typeof dc === 'number' ? dc : house.dcs[dc];
}

/** The base and every eligible modifier. */
export function bonusFor(
  circumstances: Circumstances,
  challenge: Challenge,
  approach: Approach,
): { bonus: number; terms: string[] } {
  const eligible = challenge.modifiers.filter(({ when }) => holds(circumstances, when));
  return {
    bonus: eligible.reduce((total, { amount }) => total + amount, approach.base),
    terms: [
      ...(approach.base === 0 ? [] : [`${signed(approach.base)} base`]),
      ...eligible.map(({ amount, when }) => `${signed(amount)} ${describeTest(when)}`),
    ],
  };
}

export function chestBonusFrom({ table }: Pick<Circumstances, 'table'>): number {
  return companyOf(table).benefits.includes(SUPPLY_CACHE) ? 5 : 6;
}

/** Letter case, accents, punctuation and a leading article make no difference. */
function isRightAnswer({ answers }: Challenge, given: string): boolean {
  const bare = (text: string): string =>
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/^\s*(an?|the)\s+/, '')
      // What stands before a digit is part of a number: 3.5 is not 35.
      .replace(/[\p{M}\s]|\p{P}(?!\d)/gu, '');
  return answers.some(
    (answer) => answer === given.trim() || (bare(answer) !== '' && bare(answer) === bare(given)),
  );
}

function cast(
  sides: number,
  typed: number | undefined,
  dice: DiceSource,
): { face: number; words: string } {
  if (typed !== undefined && typed > sides) refuse(`Type the die as it lies, from 1 to ${sides}.`);
  const face = typed ?? dice(sides);
  return { face, words: `d${sides} (${face}${typed === undefined ? '' : ', typed in'})` };
}

function plainly(passed: boolean, ...working: string[]): Judgement {
  return { passed, daring: NO_DARING, bonusItems: [], working };
}

function judgePuzzle(challenge: Challenge, answer: string | boolean | undefined): Judgement {
  if (typeof answer === 'boolean')
    return plainly(answer, `The GM rules the answer ${answer ? 'right' : 'wrong'}`);
  if (!answer?.trim()) refuse("Type the players' answer, or rule it right or wrong.");
  const isRight = isRightAnswer(challenge, answer);
  return plainly(isRight, `"${answer.trim()}" is ${isRight ? 'right' : 'wrong'}`);
}

/** Only a check has an approach. */
export function judge(
  circumstances: Circumstances,
  challenge: Challenge,
  approach: Approach | undefined,
  { roll, answer }: Pick<CommandOf<'attempt'>, 'roll' | 'answer'>,
  dice: DiceSource,
): Judgement {
  if (approach) {
    const { face, words } = cast(DIE_OF_FORM.check, roll, dice);
    const { bonus, terms } = bonusFor(circumstances, challenge, approach);
    const dc = dcOf(approach, circumstances.house);
    // A natural 1 or 20 decides nothing. The total alone does.
    const passed = face + bonus >= dc;
    const sum = `${[words, ...terms].join(' ')} = ${face + bonus}`;
    const daring = { riskPercent: approach.riskPercent, isNatural20: face === 20 };
    return { ...plainly(passed, `${approach.skill}: ${sum} vs DC ${dc}`), daring };
  }
  if (challenge.form === 'puzzle') return judgePuzzle(challenge, answer);
  if (challenge.form === 'hazard') {
    const { face, words } = cast(DIE_OF_FORM.hazard, roll, dice);
    const strikes = face <= challenge.chance;
    return plainly(
      !strikes,
      `${words} vs ${challenge.chance}%: it ${strikes ? 'strikes' : 'passes by'}`,
    );
  }

  if (challenge.bonusItem === '') return plainly(true);
  const { face, words } = cast(DIE_OF_FORM.chest, roll, dice);
  const needed = chestBonusFrom(circumstances);
  const isLucky = face >= needed;
  const result = isLucky ? challenge.bonusItem : 'no bonus';
  const bonusItems = isLucky ? [{ name: challenge.bonusItem, count: 1 }] : [];
  return {
    ...plainly(true, `Bonus on ${needed === 6 ? 'a 6' : 'a 5 or 6'}, ${words}: ${result}`),
    bonusItems,
  };
}
