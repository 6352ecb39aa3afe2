import { averageOf, diceProblem } from '@/lib/dice';
import { tidy } from './tidy';

/** Loose on purpose: it must also catch dice that a scan has garbled, such as "22 (Sd8)". */
const AVERAGE_AND_DICE = /(\d+) ?\(([\dlIOS]+ ?d ?[\dlIOS]+(?: ?[+-] ?[\dlIOS]+)?)\)/g;

export interface PrintedAverage {
  text: string;
  /** False if the dice cannot be read, or do not average what is printed before them. */
  agrees: boolean;
}

/** Every "7 (2d6)" in the text. One that disagrees with itself is nearly always a slip. */
export function printedAverages(prose: string): PrintedAverage[] {
  return [...tidy(prose).matchAll(AVERAGE_AND_DICE)].map(([text, printed, dice = '']) => ({
    text,
    agrees: diceProblem(dice) === null && averageOf(dice) === Number(printed),
  }));
}
