import * as z from 'zod';

export interface HitDice {
  /** How many d6. A half is one d3. */
  dice: number;
  plus: number;
}

const WRITTEN = /^(1\/2|[1-9]\d?)(?:([+-])(\d{1,2}))?$/;

function tidied(text: string): string {
  return text.replace(/\s/g, '').replace(/[−–]/g, '-').replace('½', '1/2');
}

/** "3", "1-1", "4+1" or "1/2". A file written by hand gives a number bare. */
export const hitDiceSchema = z.preprocess(
  (typed) => (typeof typed === 'string' || typeof typed === 'number' ? tidied(`${typed}`) : typed),
  z.string().regex(WRITTEN, 'Write hit dice as 3, 1-1, 4+1 or 1/2.'),
);

export function readHitDice(written: string): HitDice {
  const [, dice = '1', sign = '+', plus = '0'] = WRITTEN.exec(written) ?? [];
  return { dice: dice === '1/2' ? 0.5 : Number(dice), plus: Number(sign + plus) };
}

/** What the rules count it as. A half die, and one die less something, are under 1, and count 0. */
export function wholeHitDice({ dice, plus }: HitDice): number {
  return dice < 1 || (dice === 1 && plus < 0) ? 0 : dice;
}

/** For sorting: 1/2, 1-1, 1, 1+1, 2. */
export function hitDiceOrder({ dice, plus }: HitDice): number {
  return dice + plus / 100;
}

/** The hit dice whose average is nearest. */
export function hitDiceForHp(hp: number): string {
  return hp <= 2 ? '1/2' : `${Math.min(Math.round(hp / 3.5), 99)}`;
}
