import type { Effect } from '../../effect';
import { readEffect, type Cause } from './read-effect';
import { THE_TARGET, whenOf } from '../subjects';

const CONDITION = '(if (?:the target|the creature|it) [^,]+|if the attack hits), ';
const BITTEN_TOO = String.raw`[^,]+ takes the \w+'s damage(?:, | and )`;
/** "It" may be the attacker, so the looser verbs need the target named. */
const VERB = "(?:also )?(?:is|are|falls?|becomes?) |(?<=target )(?:takes|can't|has) ";
const BEFALLS = new RegExp(
  `^(?:${CONDITION})?(?:${BITTEN_TOO})?(?:${THE_TARGET} )?(?=${VERB})`,
  'i',
);
/** The tracker has no objects, so such a question would only ever be in the way. */
const ONLY_OBJECTS = /^if [a-z ]+? is an? (?:flammable )?object\b(?! or)/i;

/** What a sentence such as "If the target is small, it is grappled" leaves, with those after it. */
export function readWhatBefalls(text: string, cause: Cause): Effect | undefined {
  const [opening, condition] = BEFALLS.exec(text) ?? [];
  if (opening === undefined || ONLY_OBJECTS.test(condition ?? '')) return undefined;
  const effect = readEffect(text.slice(opening.length), cause);
  if (!effect || /attack hits/i.test(condition ?? '')) return effect;
  return { ...effect, ...whenOf(condition, effect.when) };
}
