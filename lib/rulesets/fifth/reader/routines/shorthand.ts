import { literally } from '@/lib/engine/patterns';
import type { Action } from '../../creature';
import { splitActionName } from '../../describe';
import { COUNT, countOf } from '../numbers';
import { tidy } from '../tidy';

// A multiattack is parsed in a shorthand, in which an action is "@" and its place in the list:
// "one with its bite and two with its claws" is "1 with @1 and 2 with @2".

/** A pattern for one action, or a choice of them: "@1 or @2". */
export const NAMES = String.raw`@\d+(?:(?:,| or|, or) (?:with )?@\d+)*`;

const NOT_A_NAME = /^(?:(?:multi-?)?attacks?|melee|ranged|weapons?|form|spells?)$/;
const TIMES: Record<string, string> = { once: '1 times', twice: '2 times', thrice: '3 times' };

function stemOf({ name }: Action): string {
  const title = tidy(splitActionName(name).title).toLowerCase();
  return title.replace(/\.$/, '').replace(/ attack$/, '');
}

function patternOf(stem: string): string {
  const singular = literally(stem.replace(/(?<!s)s$/, ''));
  return `${singular.replace(/(?:f|ve)$/, '(?:f|ve)')}(?:e?s)?`;
}

/** The longest first. A Tail Stinger is also "its stinger", unless another action could be. */
function stemsOf(actions: Action[]): { stem: string; place: number }[] {
  const stems = actions.map(stemOf);
  const lastWords = stems.map((stem) => stem.replace(/.* |s$/g, ''));
  const isOwn = (word: string): boolean => lastWords.indexOf(word) === lastWords.lastIndexOf(word);
  return [stems, lastWords.map((word) => (isOwn(word) ? word : ''))]
    .flatMap((names) => names.map((stem, place) => ({ stem, place })))
    .filter(({ stem }) => /^[a-z].{2}/.test(stem) && !NOT_A_NAME.test(stem))
    .sort((a, b) => b.stem.length - a.stem.length);
}

export function shorthand(sentence: string, actions: Action[]): string {
  return stemsOf(actions)
    .reduce(
      (words, { stem, place }) =>
        words.replace(new RegExp(String.raw`\b${patternOf(stem)}(?!\w)`, 'g'), `@${place}`),
      sentence.toLowerCase().replace(/\.$/, '').replaceAll('@', ''),
    )
    .replace(/\b(?:once|twice|thrice)\b/g, (word) => TIMES[word] ?? word)
    .replace(new RegExp(String.raw`(?<!@)\b${COUNT}\b`, 'g'), (word) => String(countOf(word)))
    .replace(/\b(?:its|his|her|their|the|either|weapon(?= attack)) /g, '')
    .replace(/\bwith 1 @/g, 'with @')
    .replace(/\battacks\b/g, 'attack');
}

export function actionsNamed(words: string, actions: Action[]): Action[] {
  return [...words.matchAll(/@(\d+)/g)].flatMap(([, place]) => actions[Number(place)] ?? []);
}

/** What "a melee attack" may be. One with limited uses is made only where it is named. */
export function plainAttacks(actions: Action[], reach?: string): Action[] {
  return actions.filter(
    ({ toHit, range, recharge, uses }) =>
      toHit !== undefined &&
      !recharge &&
      !uses &&
      (!reach || !range || range === 'either' || range === reach),
  );
}
