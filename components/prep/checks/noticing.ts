import type { Rulebook } from '@/lib/engine/rule-set';
import { listOf } from '@/lib/engine/words';

/** A passive score is what a middling roll would come to. */
const MIDDLING_ROLL = 10;

/** One short name fits on the chip, and saves the GM a look at the card. */
const LONGEST_NAME_SHOWN = 8;

/** In that skill, or the usual one if it is blank. Null where the hero's sheet does not say. */
export function passiveScore(rules: Rulebook, sheet: unknown, using: string): number | null {
  if (using === '') return rules.describeHero(sheet).passive;
  const bonus = rules.checkBonusOf?.(sheet, using, 'attempt');
  return bonus === undefined ? null : MIDDLING_ROLL + bonus;
}

function briefly(names: string[]): string {
  const [first] = names;
  if (first === undefined) return 'nobody';
  if (names.length > 1) return `${names.length} notice`;
  return first.length <= LONGEST_NAME_SHOWN ? first : '1 notices';
}

/** Who notices, for a chip and in a sentence. A hero with no score is one for the GM to ask. */
export function noticingWords(
  heroes: { name: string; passive: number | null }[],
  threshold: number,
): { brief: string; sentence: string } {
  const names = heroes.flatMap(({ name, passive }) => ((passive ?? 0) >= threshold ? name : []));
  const unknown = heroes.flatMap(({ name, passive }) => (passive === null ? name : []));
  const sentence = `${listOf(names) || 'Nobody'} ${names.length > 1 ? 'notice' : 'notices'}`;
  if (unknown.length === 0) return { brief: briefly(names), sentence };
  const asking = `Ask ${listOf(unknown)}`;
  if (names.length === 0) return { brief: 'ask', sentence: asking };
  return { brief: `${briefly(names)}, ask`, sentence: `${sentence}. ${asking}` };
}
