/** A pattern for how a text refers back to whoever it has hit or called on to save. */
export const THE_TARGET = String.raw`(?:it|they|(?:the|that|an?|each) (?:\w+ed |prone |unconscious )?(?:target|creature|victim))`;

/** Conditions that any target of an action all but always meets. */
const TRIVIAL =
  /^if (?:the target|the creature|it) (?:is a creature(?: or an? [a-z ]*object)?|can see [\w' -]+)$/i;

/** Words for the GM to rule on, or nothing if they go without saying. */
export function whenOf(condition: string | undefined): { when?: string } {
  if (!condition || TRIVIAL.test(condition)) return {};
  return { when: condition.charAt(0).toUpperCase() + condition.slice(1) };
}

const SEVERAL =
  /\b(?:each|every|everyone|all|creatures|targets (?:in|within)|one or more|up to \w+ (?:targets|humanoids))\b(?! of (?:its|the))/i;
const ONE_AT_A_TIME = /\b(?:starts|ends) (?:its|their) turn\b|\bthat (?:touches|enters)\b/i;
const ONE = /\b(?:one|the target|that target|a creature|another creature)\b/i;

/** Whether the words that lead up to a save or to damage single out one creature. */
export function isAimedAtOne(words: string): boolean {
  return ONE_AT_A_TIME.test(words) || (ONE.test(words) && !SEVERAL.test(words));
}
