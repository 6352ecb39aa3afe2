import type { Action } from '../creature';
import { readAttack } from './read-attack';
import { readSaveAction } from './read-save';
import { tidy } from './tidy';

const RECHARGE = /\brecharge (?:([1-5]) ?- ?6|(6))\b/i;

/**
 * Reads the numbers out of an action's prose, which is kept as it came. A wrong automatic result
 * is worse than none, so whatever the reader is unsure of is left out, for the GM to read.
 */
export function readAction(name: string, text: string): Action {
  const prose = tidy(text);
  const [, from, only] = RECHARGE.exec(tidy(name)) ?? [];
  const recharge = from ?? only;
  return {
    name,
    text,
    ...(readAttack(prose) ?? readSaveAction(prose)),
    ...(recharge && { recharge: Number(recharge) }),
  };
}
