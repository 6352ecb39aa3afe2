import { isRollable } from '../../combat/plan';
import type { Action, Routine } from '../../creature';
import { sentencesOf, tidy } from '../tidy';
import { inTurn, MOST_WAYS, repeated, routinesOf, type Plan } from './plan';
import { everyPart, readAttacks } from './read-attacks';
import { readSwap } from './read-swap';
import { actionsNamed, NAMES, shorthand } from './shorthand';

const VERB = String.raw`(?:can )?(?:also |then )?(?:makes?|uses?|moves|flies|attack(?= (?:\d|with)))\b`;
const SUBJECT = new RegExp(
  String.raw`^(?!\d)(?:(?!\b(?:if|when|while|and|or|can't|to|ally|another|each|target)\b)[^,:]){0,50}?(?=\b${VERB})`,
);
const OR = new RegExp(String.raw`,? or (?:it |s?he )?(?=${VERB})`);
const AND = new RegExp(String.raw`(?:,? and(?: then)?|,? then|,) (?:it |s?he )?(?=${VERB})`);
const USES = new RegExp(
  String.raw`^(can )?(?:also |then )?uses? (${NAMES})(?: (\d+) times)?( if (?:it can|available|able))?$`,
);
const MAKES = /^(?:can )?(?:also |then )?(?:makes?|attack) (.+)$/;

const MOVES = /^(?:moves|flies) (?:up to )?(?:half )?(?:\w+ )?(?:speed|feet|ft\.?)$/;
/** A list with no verb: "2 @1 and 1 @0". */
const JOTTED = /^(?:\d+ )?@/;

const ALTERNATIVE =
  /^(?:or,?|alternatively,|in [a-z ]+ form,) (?:it can attack like [a-z0-9 ]+ or (?=make))?/;
const EXTRA = /^(?:(?:if|while|when) [^,]+, )?(?=[^,]*\bcan also\b)/;
const GOES_ON = /^(?:\w+ ){0,4}(?:then|(?<!can )also)\b|^(?:it|s?he) (?:makes|uses)\b/;
/** A sentence that is not understood may be passed over only if it takes nothing away. */
const RESTRICTS =
  /\b(?:can't|cannot|only|must|also|extra|additional|(?:dis)?advantage|if (?:that|this) attack hits)\b/;

/** The ways to take an entry that consists of other actions, the usual way first. */
export function readRoutines(text: string, actions: Action[]): Routine[] {
  const [first = '', ...others] = sentencesOf(spelledOut(tidy(text))).map((sentence) =>
    shorthand(sentence, actions),
  );
  let plan = readSentence(first.replace(ALTERNATIVE, ''), actions);
  for (const sentence of others) plan &&= withSentence(plan.slice(0, MOST_WAYS), sentence, actions);
  return routinesOf(rollable(plan ?? []));
}

/** Moves asides to where the patterns look for them, and drops those that change no roll. */
function spelledOut(prose: string): string {
  return prose
    .replace(/(, using [^.]{1,80}?) and ([^.,]{1,40} in any combination)/i, '$1 or $2')
    .replace(/(?<=a use of )\(A\) ([^.()]{1,40}) or \(B\) Spellcasting [^.]+/i, '$1')
    .replace(/ without provoking opportunity attacks(?=, and it makes)/i, '')
    .replace(/ and, (if it can), (uses [^.]+)/i, ' and $2 $1')
    .replace(/, each of which it can replace with /i, '. It can replace any attack with ');
}

function withSentence(plan: Plan, sentence: string, actions: Action[]): Plan | undefined {
  if (ALTERNATIVE.test(sentence)) {
    return [...plan, ...(readSentence(sentence.replace(ALTERNATIVE, ''), actions) ?? [])];
  }
  if (GOES_ON.test(sentence)) {
    const next = readSentence(sentence.replace(/^then,? /, ''), actions);
    return next && inTurn([plan, next]);
  }
  const swaps = readSwap(sentence, plan, actions);
  if (swaps) return [...plan, ...swaps];
  const extra = EXTRA.test(sentence) && readSentence(sentence.replace(EXTRA, ''), actions);
  if (extra) return [...plan, ...inTurn([plan, extra])];
  // After only "it can howl", the attacks themselves are still to come.
  const isUnfinished = plan.some((way) => way.length === 0);
  return isUnfinished || RESTRICTS.test(sentence) ? undefined : plan;
}

function readSentence(sentence: string, actions: Action[]): Plan | undefined {
  if (JOTTED.test(sentence) && !SUBJECT.test(sentence))
    return readAttacks(withCounts(sentence), actions);
  return everyPart(sentence.replace(SUBJECT, '').split(OR), (alternative) => {
    const steps = everyPart(alternative.split(AND), (step) => readStep(step, actions));
    return steps && inTurn(steps);
  })?.flat();
}

/** "Claw x2, Bite" is "2 Claw, 1 Bite". */
function withCounts(list: string): string {
  return list.replace(/(@\d+) ?[x×] ?(\d+)/g, '$2 $1').replace(/(?<!\d )@/g, '1 @');
}

function readStep(words: string, actions: Action[]): Plan | undefined {
  if (MOVES.test(words)) return [[]];
  const [, can, names, times = 1, ifAble] = USES.exec(words) ?? [];
  if (!names) return readAttacks(MAKES.exec(words)?.[1] ?? '', actions);
  const ways = actionsNamed(names, actions).map((action) => repeated(action, Number(times)));
  // What it may add is seldom wanted every round, so the way without it is the usual one.
  return can || ifAble ? [[], ...ways] : ways;
}

/** A way with a part that is only text would seem to do that part, and do nothing. */
function rollable(plan: Plan): Plan {
  const canRoll = (action: Action): boolean => isRollable(action) && action.aim !== 'self';
  const whole = plan.filter((way) => way.every(canRoll));
  return whole.length > 0 ? whole : plan.map((way) => way.filter(canRoll));
}
