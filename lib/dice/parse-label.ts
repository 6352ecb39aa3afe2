import { ADVANTAGE } from './parse-pool';
import type { Scanner } from './scanner';

const WORD = /^\p{L}[\p{L}'’]+(?![\p{L}\d])/u;

/** Taking `4d6 drop lowest` for a label would give a wrong total without a word of warning. */
const SOUNDS_LIKE_A_RULE = new RegExp(
  '^(?:keep|drop|reroll|explod(?:e|es|ing)|highest|lowest|best|worst|plus|minus|times|divided|' +
    'half|halved|doubled?|twice|crit|critical|min|max|k[hl]|d[hlf]|r[or]|adv[a-z]?|avd)$',
  'i',
);

/** Reads `[fire]`, or plain words after a space. */
export function parseLabel(scanner: Scanner): string | undefined {
  if (scanner.peek(/^\[/)) {
    const label = scanner.take(/^\[[^[\]]*\]/) ?? scanner.refuse('This “[” is never closed');
    return label.slice(1, -1).trim() || undefined;
  }
  const words: string[] = [];
  while (scanner.isAfterSpace && !scanner.peek(ADVANTAGE)) {
    const word = scanner.peek(WORD);
    if (!word) break;
    if (SOUNDS_LIKE_A_RULE.test(word)) {
      scanner.refuse(`“${word}” is not a rule that applies here; as a label, write [${word}]`);
    }
    words.push(word);
    scanner.take(WORD);
  }
  return words.join(' ') || undefined;
}
