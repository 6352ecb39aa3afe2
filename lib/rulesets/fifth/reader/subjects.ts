import { capitalised } from '@/lib/engine/words';

const SOMEONE = '(?:target|creature|victim|character|hero|humanoid|enemy|ally)';

/** A pattern for how a text refers back to whoever it has hit or called on to save. */
export const THE_TARGET = String.raw`(?:it|they|(?:the|that|an?|each) (?:\w+ed |prone |unconscious )?${SOMEONE})`;

const ANY_TARGETS = new RegExp(
  String.raw`\b(?:${SOMEONE}s?|heroes|enemies|allies|PCs?|party|each|every(?:one|body)?|any(?:one|body)?|all|those|whoever)\b`,
  'i',
);
const SEVERAL =
  /\b(?:each|every(?:one|body)?|all|creatures|allies|targets (?:in|within)|one or more|up to \w+ (?:targets|humanoids))\b(?! of (?:its|the))/i;
const ONE_AT_A_TIME = /\b(?:starts|ends) (?:its|their) turn\b|\bthat (?:touches|enters|hits)\b/i;
const ONE = /\b(?:one|(?:the|that) (?:target|creature)|(?:an?|another) (?:creature|ally))\b/i;

const CONDITIONAL =
  /^(?:if|when|whenever|while|until|unless|on an?|once|after|during|each time|every \d+|at the (?:start|end))\b/i;
/** Conditions that any target of an action all but always meets. */
const TRIVIAL =
  /^if (?:the target|the creature|it) (?:is a creature(?: or an? [a-z ]*object)?|can see (?:\w+|the [\w'-]+(?: (?!and|or)[\w'-]+){0,3}))$/i;

/** Whether the words speak of others, and not only of the creature whose entry it is. */
export function namesTargets(words: string): boolean {
  return ANY_TARGETS.test(words);
}

/** Whether the words that lead up to a save or to damage single out one creature. */
export function isAimedAtOne(words: string): boolean {
  return ONE_AT_A_TIME.test(words) || (ONE.test(words) && !SEVERAL.test(words));
}

export function isConditional(words: string): boolean {
  return CONDITIONAL.test(words);
}

/** Words for the GM to rule on, or nothing if they go without saying. */
export function whenOf(...conditions: (string | undefined)[]): { when?: string } {
  const asked = conditions.flatMap((each) =>
    each && !TRIVIAL.test(each) ? capitalised(each) : [],
  );
  return asked.length > 0 ? { when: asked.join('. ') } : {};
}

/** Whether the words call what is done magic, as opposed to what stops or cures it. */
export function isMagical(words: string): boolean {
  return /(?<!non-? ?|n't |not )\bmagical(?:ly)?\b(?! (?:healing|weapons?|means))|\bthis magic\b/i.test(
    words,
  );
}
