import type { Action } from '../creature';
import { COUNT, countOf } from './numbers';
import { tidy } from './tidy';

const RECHARGE = /\brecharges?:? (?:on )?(?:an? )?(?:([1-5])(?: ?- ?| to )6|(5) or 6|(6))\b/i;
const AFTER_A_REST = /\brecharges? (?:after|on|with) an? (short|long)\b[a-z /]{0,12} rest\b/i;
const SO_MANY = new RegExp(
  String.raw`\b(once|twice|${COUNT})(?: times|x)?(?: ?/ ?| per | a )(day|long rest|short (?:or long )?rest|rest)\b`,
  'i',
);
const COST = new RegExp(String.raw`(?:\bcosts? |\()(${COUNT}) (?:legendary )?actions?\b`, 'i');
/** A limit that was typed before the text, and not after the name. */
export const OPENING_LIMIT = /^(?:\([^()]{1,60}\)\.?|recharges? [^.]{1,40}\.) ?/i;

type Limits = Pick<Action, 'recharge' | 'uses' | 'cost'>;

/** What a name such as "Wave (Recharge 5-6)" says of how often the entry can be used. */
export function readLimits(name: string, text: string): Limits {
  const words = `${tidy(name)} ${OPENING_LIMIT.exec(tidy(text))?.[0] ?? ''}`;
  const recharge = RECHARGE.exec(words)?.slice(1).find(Boolean);
  const uses = readUses(words);
  const cost = COST.exec(words)?.[1];
  return {
    ...(recharge && { recharge: Number(recharge) }),
    ...(uses && { uses }),
    ...(cost && { cost: countOf(cost) }),
  };
}

function readUses(words: string): Limits['uses'] {
  const rest = AFTER_A_REST.exec(words)?.[1];
  if (rest) return { count: 1, per: /short/i.test(rest) ? 'rest' : 'day' };
  const [, times, span = ''] = SO_MANY.exec(words) ?? [];
  if (!times) return undefined;
  const count = ['once', 'twice'].indexOf(times.toLowerCase()) + 1 || countOf(times);
  return { count, per: /^(?:day|long)/i.test(span) ? 'day' : 'rest' };
}
