import type { Rulebook } from '@/lib/engine/rule-set';
import { bestiaryOf } from '../adventure/bestiary';
import { checksIn } from '../adventure/read-checks';
import { recordFromWords } from '../adventure/selection';
import type { Check } from '../records/check';
import { nameAndRest } from './name-and-rest';

/** In a GM's shorthand, the dice that a failure ends on are damage: "or fall for 1d6". */
const BARE_DAMAGE =
  /\b(?:or|for|takes?) \d*d\d+(?: ?[+-] ?\d+)?(?: (?!(?:damage|\w+s)\b)[a-z]+)?(?=[,.]|$| and )/i;

/** "Slick paddles: DC 12, or fall for 1d6". Undefined for a plain name. */
export function readCheckLine(text: string, rules: Rulebook): Check | undefined {
  const { name, rest } = nameAndRest(text);
  const words = rest.replace(/\bdc(?= ?\d)/gi, 'DC').replace(BARE_DAMAGE, '$& damage');
  // "Save the miller or the mill" is a name, though it reads as a saving throw.
  if (!name && !/\d/.test(text)) return undefined;
  if (checksIn(words, '', rules).length === 0) return undefined;
  const reader = { rules, bestiary: bestiaryOf([]) };
  const record = recordFromWords('check', { text: words, bold: [] }, reader, { id: 'typed' });
  return record.kind === 'check' ? { ...record, name: name ?? text } : undefined;
}
