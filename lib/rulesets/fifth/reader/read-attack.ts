import type { Action, Move } from '../creature';
import { readWhatBefalls } from './effects/read-what-befalls';
import { readHit } from './read-hit';
import { readSaveAfterHit } from './read-save';

/** The heading must open the text, after at most the action's own name. */
const ATTACK =
  /^(?:[\w' ]{1,40}(?:\([^()]{1,60}\))?\. )?(melee or ranged |melee |ranged )?(weapon |spell )?attack(?: roll)?: ?([+-]) ?(\d{1,3})\b/i;
const HIT = /\bhit: ?/i;
/** Homebrew often lacks the colon, or the word: the damage then opens the next sentence. */
const UNMARKED_HIT = /(?<=\.) (?:hit\.? )?(?=\d+ ?(?:\( ?\d+)?d\d)/i;
const TO_HIT = /(?:(?<=attack roll: ?)|(?=[+\-−–] ?\d{1,3} to hit\b))([+\-−–]) ?(\d{1,3})\b/gi;

type Attack = Omit<Move, 'name' | 'text'>;

/** Undefined when the text is not an attack roll. */
export function readAttack(text: string, title: string): Attack | undefined {
  const [heading, range = '', kind = '', sign, bonus] = ATTACK.exec(text) ?? [];
  if (!heading) return undefined;
  const marker = HIT.exec(text) ?? UNMARKED_HIT.exec(text);
  const aim = text.slice(heading.length, marker?.index);
  const hit = marker ? text.slice(marker.index + marker[0].length) : '';

  const { damage, choices, rest } = readHit(hit);
  // Choices share the attack's bonus, so one with a bonus of its own would be rolled wrongly.
  const hasSecondBonus = findToHit(aim).length > 0;
  const reach = rangeOf(range.toLowerCase(), aim);
  const save = readSaveAfterHit(rest, title);
  const effect = readWhatBefalls(rest.replace(/^(?:,? and|\.) /, ''), { title });
  return {
    toHit: bonusOf(sign, bonus),
    ...(reach && { range: reach }),
    ...(/spell/i.test(kind) && { magical: true }),
    ...(damage && { damage }),
    ...(choices && !hasSecondBonus && { choices }),
    ...(save && { save }),
    ...(effect && { effect }),
  };
}

/** Each "+4" of a "+4 to hit" or an "Attack Roll: +4" as printed, so that it can be made clickable. */
export function findToHit(text: string): { start: number; end: number; bonus: number }[] {
  return [...text.matchAll(TO_HIT)].map(({ 0: found, 1: sign, 2: digits, index }) => ({
    start: index,
    end: index + found.length,
    bonus: bonusOf(sign, digits),
  }));
}

function bonusOf(sign: string | undefined, digits: string | undefined): number {
  return sign === '+' ? Number(digits) : 0 - Number(digits);
}

function rangeOf(heading: string, aim: string): Action['range'] {
  const isMelee = heading ? heading.includes('melee') : /\breach \d/i.test(aim);
  const isRanged = heading ? heading.includes('ranged') : /\branged? \d/i.test(aim);
  if (isMelee) return isRanged ? 'either' : 'melee';
  return isRanged ? 'ranged' : undefined;
}
