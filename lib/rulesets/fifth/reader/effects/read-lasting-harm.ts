import type { Effect } from '../../effect';
import { AMOUNT, diceOf } from '../read-damage';

const DRAINED =
  /^(?:have )?its hit point maximum (?:is )?reduced by an amount equal to the damage taken\./i;
const TIRES = /^(?:gain|suffer|take)s? (?:one|a|1) level of exhaustion\./i;
const BLEEDS = new RegExp(
  String.raw`^loses? (${AMOUNT}) hit points at the (start|end) of each of its turns\b`,
  'i',
);

/** Exhaustion, and harms that the rules cannot apply, whose mark reminds the GM to. */
export function readLastingHarm(failure: string): Effect | undefined {
  if (TIRES.test(failure)) return { name: 'Exhaustion' };
  if (DRAINED.test(failure)) {
    return { name: 'Drained', harmful: true, note: 'lower its maximum HP by the damage taken' };
  }
  const [, amount = '', edge] = BLEEDS.exec(failure) ?? [];
  const dice = diceOf(amount);
  if (!dice) return undefined;
  return { name: 'Wounded', harmful: true, note: `loses ${dice} HP at the ${edge} of each turn` };
}
